; The ways a run ends: by itself, by STOP or Break, or with an error.

.include "dialects/microsoft/microsoft.inc"

.segment "BSS"
continuePosition: .res 2        ; the high byte is 0 if CONT is not possible
errorIndex:     .res 1

errorCount .set 0
.macro defineError routine, message
        .segment "RODATA"
        .ident(.sprintf("MESSAGE_%d", errorCount)) = *
        .byte message, 0
        .segment "CODE"
        .proc routine
        lda #::errorCount
        jmp raiseError
        .endproc
        errorCount .set errorCount + 1
.endmacro

        forEachError defineError

.segment "RODATA"
ERROR_COUNT = errorCount
errorMessageAddresses:
        .repeat errorCount, index
        .word .ident(.sprintf("MESSAGE_%d", index))
        .endrepeat

.segment "CODE"

; in:       A = the error's index
.proc raiseError
        sta errorIndex
        jsr locateCaller
        jmp reportError
.endproc

; A syntax error in another line than the running one: the one that holds `position`.
.proc raiseSyntaxAtPosition
        lda #0                  ; the first row
        sta errorIndex
        fallInto reportError
.endproc

.proc reportError
        emptyStack
        jsr startErrorMessage
        lda errorIndex
        asl
        tay
        lda errorMessageAddresses,y
        ldx errorMessageAddresses+1,y
        jsr printMessage
        lda errorIndex
        fallInto endErrorMessage
.endproc

; Follows an error's name, and ends the run.
; in:       A = the error's index, position
.proc endErrorMessage
        sta errorIndex
        loadAX errorWord
        jsr printMessage
        jsr printLineSuffix
        lda errorIndex
        clc
        adc #RESULT_FIRST_ERROR
        jmp finishAt
.endproc

; Gives the run up, and prints what comes before an error's name.
.proc startErrorMessage
        jsr closeAllFrames
        jsr resetChannels
        lda #0
        sta continuePosition+1
        jsr printNewLine
        lda #'?'
        jmp printCharacter
.endproc

; Break.
.proc attendAt
        emptyStack
        lda #0
        sta attention
        jsr dropTypedAhead
        jsr allowContinuing
        lda #RESULT_BROKEN
        jmp reportBreak
.endproc

; STOP
.proc translateStop
        jsr expectStatementEnd
        emitPositionCall stopProgram
        jmp endBlock
.endproc

; in:       AX = the position to go on from
.proc stopProgram
        storeAX position
        jsr allowContinuing
        jsr locateCaller
        lda #RESULT_STOPPED
        fallInto reportBreak
.endproc

; in:       A = the result for the host; position
.proc reportBreak
        pha
        jsr resetChannels
        jsr printNewLine
        print "BREAK"
        jsr printLineSuffix
        pla
        jmp finishAt
.endproc

; END
.proc translateEnd
        jsr expectStatementEnd
        emitPositionCall endProgram
        jmp endBlock
.endproc

; in:       AX = the position to go on from
.proc endProgram
        storeAX position
        jsr allowContinuing
        fallInto finishCommand
.endproc

; Ends the run with nothing to report.
.proc finishCommand
        setWord lineNumber, NO_LINE
        lda #RESULT_FINISHED
        fallInto finishAt
.endproc

; Tells the host how the run ended, and goes back to the prompt.
; in:       A = the result, lineNumber
.proc finishAt
        sta HOST_RESULT
        copyWord lineNumber, HOST_LINE
        lda #STATE_ENDED
        sta HOST_STATE
        jmp readyPrompt
.endproc

; Lets CONT go on from `position`, if that is in the program. A command typed since leaves CONT as it was.
.proc allowContinuing
        lda position+1
        cmp programStart+1
        bcc done
        copyWord position, continuePosition
done:   rts
.endproc

; CONT
.proc translateCont
        jsr expectStatementEnd
        endBlockWith continueProgram
.endproc

.proc continueProgram
        copyWord continuePosition, position
        jeq raiseCannotContinue
        jmp resumeAt
.endproc
