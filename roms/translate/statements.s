; Goes through the statements and lines of a block, and hands each statement to the dialect.

.include "translate/translate.inc"

.segment "ZEROPAGE"
lineZero:       .res 2          ; the position of this line's zero; the high byte is 0 if that is not known

.segment "CODE"

; in:       A = token, the first at `position`
.proc translateStatements
        ldx #0
        stx lineZero+1
        tax
        beq startLine
        bne statement           ; always

colon:  jsr nextToken
statement:
        cmp #':'
        beq colon
        tax
        beq lineEnded
        jsr translateStatement
        lda token
        beq lineEnded
        cmp #':'
        jne failSyntax
        lda blockEnds
        beq colon
        jmp endBlockHere

lineEnded:
        lda blockEnds
        jne endBlockHere
        lda textIndex
        offsetByA text, position
        jsr findBlock
        bcs translatedBefore
        jsr recordBlock         ; each line is a block too, for jumps to find and errors to name
        copyWord position, text

startLine:
        ldy #1+LINE_LINK+1
        lda (text),y
        beq programEnded
        tax
        dey
        lda (text),y
        sec
        sbc #1
        sta lineZero
        bcs linked
        dex
linked: stx lineZero+1
        jsr emitLineReport
        advanceWord text, LINE_TEXT
        lda #0
        sta textIndex
        beq colon               ; always

translatedBefore:
        jsr emitLoopBack
        jmp endBlock
programEnded:
        copyWord text, operand
        emitOperandCall endProgram
        jmp endBlock
.endproc

; Fails unless the statement is complete.
.proc expectStatementEnd
        testStatementEnd
        jne failSyntax
        rts
.endproc

; Passes the rest of the statement.
.proc skipStatement
        ldy textIndex
        jsr scanToStatementEnd
        sty textIndex
        sta token
        rts
.endproc

; in:       text + Y, outside quotes
; out:      Y = the index of the colon or zero that ends the statement, A = that character
; cycles:   12 for a letter or a token
.proc scanToStatementEnd
        dey
next:   iny
        lda (text),y
        cmp #':'+1
        bcs next
        cmp #':'
        beq done
        cmp #QUOTE
        beq quoted
        cmp #0
        bne next
done:   rts
quoted: iny
        lda (text),y
        beq done
        cmp #QUOTE
        bne quoted
        beq next                ; always
.endproc
