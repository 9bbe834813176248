; PRINT and TAB.

.include "dialects/apple1/integer-basic.inc"

.segment "CODE"

; PRINT [item], with `;` or `,` between items, and perhaps `;` after the last
.proc translatePrint
        testStatementEnd
        beq endRow
item:   cmp #QUOTE
        beq literal
        jsr startsText
        beq string
        jsr translateNumber
        loadAX printLeft
        bne emit                ; always
string: jsr translateText
        loadAX printString
emit:   jsr appendCall
        jmp separator
literal:
        jsr readLiteral
        testStatementEnd
        beq wholeRow
        loadAX printText
        jsr emitTextCall

separator:
        lda token
        cmp #','
        beq comma
        cmp #';'
        bne endRow
        jsr nextToken
        testStatementEnd
        bne item
        rts
comma:  emitCall printComma
        jsr nextToken
        jmp item

endRow: emitLastCall printNewLine
wholeRow:
        loadAX printTextLine
        jmp emitTextCall
.endproc

; Prints AX.
; out:      numberText, Y = its length
.proc printInteger
        storeAX value
        fallInto printLeft
.endproc

; clobbers: left too
.proc printLeft
        jsr formatLeft
        jmp printBareNumber
.endproc

; out:      numberText, X = its length
; clobbers: left too
.proc formatLeft
        ldx #0
        bit value+1
        bpl digits
        lda #'-'
        sta numberText
        inx
digits: jmp writeInteger
.endproc

; TAB counts columns from 1.
.proc tabToLeft
        lda value+1
        bne done
        ldx value
        beq done
        dex
        txa
        jmp printTab
done:   rts
.endproc
