; Goes through the statements of a block, or through those of a line just typed to see if they make sense.
;
; Each statement is recorded as a block of its own, so that a report can say which one it was.

.include "dialects/sinclair/sinclair.inc"

.segment "ZEROPAGE"
checking:       .res 1          ; a flag: the code will be thrown away
flowEnds:       .res 1          ; a flag: the statement's code never runs on into the next one's

.segment "BSS"
lineEnd:        .res 2          ; the position of this line's zero; the high byte is 0 if that is not known
codeAtFirst:    .res 2
poolAtFirst:    .res 2

.segment "CODE"

.proc translateStatements
        lowerFlag lineEnd+1
        sta checking
next:   jsr enterStatement
        bcc statement
        beq programEnded
        sta lineEnd+1
        dey
        lda (address),y
        sta lineEnd
        decrementWord lineEnd
        jsr emitLineReport
statement:
        jsr textFromCursor
        jsr translateStatement
        bit flowEnds
        jmi endBlock
        lda blockEnds
        jne endBlockHere
        lda textIndex
        offsetByA text, position
        jsr findBlock
        bcs translatedBefore
        jsr recordBlock
        jmp next

translatedBefore:
        jsr emitLoopBack
        jmp endBlock
programEnded:
        copyWord position, operand
        emitOperandCall endProgram
        jmp endBlock
.endproc

; Translates the typed statements at `position`, and throws the code away.
; out:      C set if they make no sense; the text has then reached the fault
.proc checkText
        jsr flushCache
        lowerFlag lineEnd+1
        raiseFlag checking
        loadAX checkStatements
        jsr translateAt
        asl checking
        rts
.endproc

.proc checkStatements
        copyWord code, codeAtFirst
        copyWord pool, poolAtFirst
next:   jsr translateStatement
        copyWord codeAtFirst, code
        fetchAX poolAtFirst
        jsr dropEntries
        lda token
        beq sound
        jsr nextToken
        jmp next
sound:  sta checking
        jmp endBlock
.endproc

; Translates the statement at `token`, which may be empty, up to the zero, colon or THEN behind it.
.proc translateStatement
        lowerFlag flowEnds
        jsr settleText
        bpl ended
        pha
        jsr emitPace
        ldx token
        jsr dispatch
        pla
        cmp #TOKEN_IF
        beq done
ended:  .if ::SEVERAL_STATEMENTS
        testStatementEnd
        .else
        lda token
        .endif
        jne failSyntax
done:   rts

dispatch:
        lda statementsHigh-FIRST_TOKEN,x
        pha
        lda statementsLow-FIRST_TOKEN,x
        pha
        cpx #TOKEN_REM
        jne nextToken           ; the handler gets the keyword in X
        rts
.endproc

; out:      operand = the position of this line's zero, which is the next line's
.proc lineEndToOperand
        lda lineEnd+1
        bne known
        lda textIndex
        offsetByA text, cursor
        jsr lineEndAt
        copyWord position, lineEnd
known:  copyWord lineEnd, operand
        rts
.endproc

; REM
.proc translateRem
        jsr lineEndToOperand
        copyWord operand, cursor
        jmp textFromCursor
.endproc

; IF condition THEN statements
.proc translateIf
        jsr translateCondition
        lda token
        cmp #TOKEN_THEN
        jne failSyntax
        emitInstruction OPCODE_BNE, EXIT_SIZE
        jsr lineEndToOperand
        jmp emitExitToPosition
.endproc

; The statements that are numbers and a routine. The routine gets the last number in left, any other set aside,
; and in AX the position after the statement.

; keyword number, number
.proc withTwoNumbers
        txa
        pha
        jsr translatePair
        pla
        tax
        bne withNothing         ; always
.endproc

; keyword [number], which is 0 if left out
.proc withAnyNumber
        testStatementEnd
        bne withNumber
        txa
        pha
        setWord operand, 0
        emitOperandCall loadInteger
        pla
        tax
        bne withNothing         ; always
.endproc

; keyword number
.proc withNumber
        txa
        pha
        jsr translateNumber
        pla
        tax
        fallInto withNothing
.endproc

.proc withNothing
        jsr positionToOperand
        lda routinesHigh-FIRST_TOKEN,x
        ldy routinesLow-FIRST_TOKEN,x
        tax
        tya
        jmp appendOperandCall
.endproc

; number, number: the first set aside, the second in left
.proc translatePair
        jsr translateNumber
        emitCall pushLeft
        expect ','
        jmp translateNumber
.endproc

; A statement for storage that the drive lacks, whatever follows.
.proc translateStorage
        jsr passStatement
        emitLastCall raiseNoStorage
.endproc

; COPY does nothing, as on a machine with no printer.
.proc translateCopy
        rts
.endproc
