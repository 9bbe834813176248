; The ways a run ends: by END, by a key or Break, or with an error.

.include "dialects/apple1/integer-basic.inc"

.macro defineError routine, name
        .segment "RODATA"
        .ident(.sprintf("NAME_%d", .ident(.concat("INDEX_OF_", .string(routine))))) = *
        .byte name, 0
        .segment "CODE"
        .proc routine
        ldy #.ident(.concat("INDEX_OF_", .string(routine)))
        jmp raiseError
        .endproc
.endmacro

        forEachError defineError

.segment "RODATA"
namesLow:
        .repeat errorCount, index
        .byte <.ident(.sprintf("NAME_%d", index))
        .endrepeat
namesHigh:
        .repeat errorCount, index
        .byte >.ident(.sprintf("NAME_%d", index))
        .endrepeat

.segment "CODE"

; Types are a matter of syntax here.
.proc raiseMismatch
        jmp raiseSyntax
.endproc

; Too many strings set aside can only come of a line that is too long.
.proc raiseTooComplex
        jmp raiseTooLong
.endproc

; A line that is being checked takes no memory, so there it is the translator that has run out of room.
.proc raiseOutOfMemory
        bit checking
        jmi raiseTooLong
        jmp raiseMemoryFull
.endproc

.proc printError
        lda namesLow,y
        pha
        lda namesHigh,y
        pha
        print "*** "
        pla
        tax
        pla
        jsr printMessage
        print " ERR"
        jmp printNewLine
.endproc

; in:       Y = the error's index
.proc raiseError
        lda #IN_BASIC           ; to the host, a line that is refused is a command that fails
        jsr announceRunning
        tya
        pha
        jsr printError
        pla
        clc
        adc #RESULT_FIRST_ERROR
        fallInto failAtCaller
.endproc

; in:       A = the result
.proc failAtCaller
        pha
        jsr locateCaller
        pla
        fallInto stopAt
.endproc

; Says in which line `position` is, if any, and goes back to the prompt.
; in:       A = the result
.proc stopAt
        emptyStack
        pha
        jsr lineAtPosition
        bit lineNumber+1
        bmi told
        print "STOPPED AT "
        fetchAX lineNumber
        jsr printInteger
        jsr printNewLine
told:   pla
        jsr announceEnd
        jmp prompt
.endproc

; Break, in the middle of a statement.
.proc stopAtCaller
        jsr locateCaller
        fallInto attendAt
.endproc

.proc attendAt
        lda column
        beq onFreshRow
        jsr printNewLine
onFreshRow:
        lda #RESULT_BROKEN
        jmp stopAt
.endproc

; A typed line may run off its end, but a program may not.
; in:       AX = the position
.proc endProgram
        .assert >DIRECT_LINE = 0, error, "the high byte must tell"
        txa
        beq finishRun
        emptyStack              ; so that the error has no line
        jsr raiseNoEnd
.endproc

; Ends the run with nothing to report.
.proc finishRun
        jsr printNewLine
        setWord position, 0
        lda #RESULT_FINISHED
        jmp stopAt
.endproc
