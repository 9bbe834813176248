; Hands a statement to its keyword's handler: to run it, or to check a line that has just been typed.

.include "dialects/apple1/integer-basic.inc"

.segment "BSS"
checking:       .res 1
firstArgument:  .res 2

.segment "CODE"

.proc translateStatement
        jsr emitPace
        ldx token
        jpl translateAssignment
        dispatchKeyword statementsLow, statementsHigh
.endproc

; Copies newLine to DIRECT_LINE, and translates all of it there. The cache must be emptied afterwards.
; raises:   the error at which translation stopped
.proc checkLine
        END_MARK_SIZE = 3       ; the line's zero, and the link that follows it

        setWord position, DIRECT_LINE
        ldy #$FF
copy:   iny
        lda newLine,y
        sta (position),y
        bne copy
        .repeat END_MARK_SIZE-1
        iny
        sta (position),y
        .endrepeat

        sec
        ror checking
        loadAX checkStatements
        jsr translateAt
        bit checking
        bmi faulty
        rts
faulty: lda code                ; the last thing emitted raises the error
        sec
        sbc #CALL_SIZE
        sta entry
        lda code+1
        sbc #0
        sta entry+1
        jmp (entry)
.endproc

; Clears `checking` if it gets to the end of the line.
.proc checkStatements
next:   testStatementEnd
        beq ended
        jsr translateStatement
        jsr expectStatementEnd
ended:  tax
        beq passed
        jsr nextToken
        jmp next
passed: lsr checking
        jmp endBlock
.endproc

; Ends a statement that control does not run on from.
.proc finishBlock
        jsr expectStatementEnd
        bit checking
        jpl endBlock
        rts
.endproc

; keyword number. The keyword's routine gets it in left.
.proc statementOfNumber
        txa
        pha
        jsr translateNumber
        pla
        fallInto emitKeywordCall
.endproc

; Emits a call to the routine in the row of keyword A.
.proc emitKeywordCall
        emitRoutineOfKeyword
.endproc

; keyword number,number. The keyword's routine gets them in firstArgument and left.
.proc statementOfPair
        txa
        pha
        jsr translateArguments
        jcc failSyntax
        pla
        jmp emitKeywordCall
.endproc

; number[,number]. The first will be in firstArgument, and the last in left.
; out:      C set if there are two
.proc translateArguments
        jsr translateNumber
        emitCall keepArgument
        lda token
        cmp #','
        clc
        bne done
        jsr nextToken
        jsr translateNumber
        sec
done:   rts
.endproc

.proc keepArgument
        copyWord value, firstArgument
        rts
.endproc
