; Finds the end of the line being translated, for statements that pass over the rest of it.

.include "translate/translate.inc"

.segment "CODE"

; Passes the rest of the line.
.proc skipLine
        jsr lineEndToOperand
        copyWord operand, text
        lda #0
        sta textIndex
        sta token
        rts
.endproc

; out:      operand = the position of this line's zero, which is the next line's
.proc lineEndToOperand
        copyWord lineZero, operand
        beq unknown
        rts
unknown:
        ldy textIndex
        dey
next:   iny
        lda (text),y
        bne next
        tya
        offsetByA text, operand
        rts
.endproc
