; GOTO, GOSUB, RETURN, IF and END. Each ends its block.

.include "dialects/apple1/integer-basic.inc"

.segment "STATE": zeropage
newestCall:     .res 1          ; a frame

.segment "CODE"

; out:      position = that of line `lineNumber`
; raises:   bad branch
.proc positionOfTarget
        jsr findLine
        jcc raiseBadBranch
        jmp positionOfLine
.endproc

; GOTO number
.proc translateGoto
        jsr translateDestination
        jsr emitJump
        jmp finishBlock
.endproc

; GOSUB number
.proc translateGosub
        jsr translateDestination
        pushWord operand
        emitPositionCall openCall
        pullWord operand
        jsr emitJump
        jsr emitExitHere
        jmp finishBlock
.endproc

; out:      kind = KIND_INTEGER and operand = a line's number; or else the number will be in left
.proc translateDestination
        jsr translateExpression
        lda kind
        .assert KIND_INTEGER = 0, error, "a zero test must find it"
        jne emitLoad
        rts
.endproc

; Emits EXIT_SIZE bytes that jump to the destination just read.
.proc emitJump
        lda kind
        jeq emitExitToLine
        loadAX jumpToLeft
        jmp appendExit
.endproc

.proc jumpToLeft
        copyWord value, lineNumber
        jsr positionOfTarget
        jmp resumeAt
.endproc

; clobbers: A
.proc closeCalls
        lda #FIRST_CALL - 1
        sta newestCall
        rts
.endproc

; Two exits follow the call: to the subroutine, and to the statement that it returns to.
; in:       AX = that statement's position
.proc openCall
        ldy newestCall
        cpy #FIRST_CALL + MOST_OPEN - 1
        jcs raiseTooManyCalls
        iny
        sty newestCall
        sta framePositionLow,y
        txa
        sta framePositionHigh,y
        lda CALL_SITE
        adc #EXIT_SIZE          ; C clear from the test
        sta frameCodeLow,y
        lda CALL_SITE+1
        adc #0
        sta frameCodeHigh,y
        rts
.endproc

; RETURN
.proc translateReturn
        emitCall closeCall
        jmp finishBlock
.endproc

.proc closeCall
        ldx newestCall
        .assert FIRST_CALL = 1, error, "a zero test must find that there is no call"
        jeq raiseReturnWithoutGosub
        dec newestCall
        jmp resumeFrame
.endproc

; IF number THEN line, IF number THEN statement. When false it skips only that one statement.
.proc translateIf
        jsr translateCondition
        expect TOKEN_THEN
        unlessBetween '0', '9', statement
        emitInstruction OPCODE_BEQ, EXIT_SIZE
        jsr scanWholeNumber
        jsr emitExitToLine
        jsr emitExitHere
        jmp finishBlock

statement:
        bit checking
        jmi translateStatement
        emitInstruction OPCODE_BNE, EXIT_SIZE
        lda textIndex
        pha
        jsr skipStatement
        jsr emitExitHere
        pla
        sta textIndex
        jmp endBlockHere
.endproc

; END
.proc translateEnd
        emitCall finishRun
        jmp finishBlock
.endproc
