; The ways a run ends, each with a report.

.include "dialects/sinclair/sinclair.inc"

.segment "BSS"
continuePosition: .res 2        ; the high byte is 0 if there is none
reportIndex:    .res 1
reportCode:     .res 1
reportWords:    .res 2
reportLine:     .res 2
reportStatement: .res 1
reportNeedsWords: .res 1        ; a flag: its code alone would tell nobody the cause

reportCount .set 0
.macro defineReport routine, code, words
        .segment "RODATA"
        .ident(.sprintf("WORDS_%d", reportCount)) = *
        .byte words, 0
        .ident(.concat("INDEX_", .string(routine))) = reportCount
        .segment "CODE"
        .proc routine
        lda #::reportCount
        jmp reportAtCaller
        .endproc
        reportCount .set reportCount + 1
.endmacro

.macro codeByte routine, code, words
        .byte code
.endmacro

        forEachReport defineReport

.segment "RODATA"
codes:  forEachReport codeByte
wordsAt:
        .repeat reportCount, index
        .word .ident(.sprintf("WORDS_%d", index))
        .endrepeat

raiseMismatch       = raiseSyntax
raiseDivisionByZero = raiseOverflow
raiseTooComplex     = raiseOutOfMemory
raiseRedimensioned  = raiseBadSubscript

.segment "CODE"

; CONTINUE will repeat the statement, unless the run has finished or stopped.
; in:       A = the report's index
.proc reportAtCaller
        sta reportIndex
        jsr locateCaller
        lda reportIndex
        beq report
        cmp #INDEX_reportStopped
        beq report
        fallInto reportInterruption
.endproc

; in:       reportIndex, position
.proc reportInterruption
        jsr allowContinuing
        fallInto report
.endproc

.proc report
        emptyStack
        jsr forgetRun
        jsr describeReport
        jsr announceReport
        jmp promptAfterReport
.endproc

; Break.
.proc attendAt
        lda #INDEX_raiseBreak
        sta reportIndex
        bne reportInterruption  ; always
.endproc

; in:       AX = the position after the last line
.proc endProgram
        storeAX position
        lda #INDEX_reportFinished
        sta reportIndex
        beq report              ; always
.endproc

; STOP
; in:       AX = the position to go on from
.proc stopProgram
        storeAX position
        jsr allowContinuing
        jmp reportStopped
.endproc

; Gets the report of a full screen ready, for a machine that may yet go on from it.
.proc prepareReport
        lda #INDEX_raiseOutOfScreen
        sta reportIndex
        jsr locateCaller
        jsr allowContinuing
        jsr forgetStatement     ; a Break that has just come must still end the run
        fallInto describeReport
.endproc

.proc describeReport
        jsr statementAt
        stx reportStatement
        copyWord lineNumber, HOST_LINE
        bpl numbered
        setWord lineNumber, 0
numbered:
        copyWord lineNumber, reportLine
        ldx reportIndex
        cpx #INDEX_raiseNoZ80
        ror reportNeedsWords
        lda codes,x
        sta reportCode
        txa
        asl
        tay
        lda wordsAt,y
        sta reportWords
        lda wordsAt+1,y
        sta reportWords+1

        lda #RESULT_FINISHED
        cpx #INDEX_reportFinished
        beq known
        lda #RESULT_STOPPED
        cpx #INDEX_reportStopped
        beq known
        lda #RESULT_BROKEN
        cpx #INDEX_raiseBreak
        beq known
        lda reportCode          ; the host is told an error's code, in ASCII
        clc
        adc #RESULT_FIRST_ERROR
known:  sta HOST_RESULT
        rts
.endproc

; Shows the report and tells the host. OK is more a prompt than a message, so it comes after the end.
.proc announceReport
        lda reportIndex
        beq ended
        jsr showReport
ended:  lda #STATE_ENDED
        sta HOST_STATE
        lda reportIndex
        bne shown
        jsr showReport
shown:  jmp startFreshLine
.endproc

; Prints the report that is ready, in the lower window.
.proc showReport
        jsr startFreshLine
        jsr beginInput
        jmp printReport
.endproc

; As forgetStatement, and takes any Break as obeyed.
.proc forgetRun
        lowerFlag attention
        fallInto forgetStatement
.endproc

; Drops whatever a statement had begun.
.proc forgetStatement
        lowerFlag muted
        sta clipping
        sta recalling
        sta answering
        sta quoted
        setWord expressionTop, EXPRESSION_TEXT
        jsr emptyValueStack
        jsr showDisplay
        jmp afterReport
.endproc

; Lets CONTINUE go on from `position`, if that is in the program. A command typed since leaves it as it was.
.proc allowContinuing
        lda position+1
        cmp #>SYSTEM_VARIABLES
        bcc done
        copyWord position, continuePosition
done:   rts
.endproc

; CONTINUE
.proc continueProgram
        copyWord continuePosition, position
        jeq reportFinished
        jmp resumeAt
.endproc
