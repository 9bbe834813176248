; The elements of arrays whose names end in %, which take two bytes each.

.include "dialects/microsoft/microsoft.inc"

.segment "CODE"

; left = the integer element at AX, which has its high byte first
.proc loadIntegerElement
        storeAX address
        ldy #0
        lda (address),y
        tax
        iny
        lda (address),y
        jmp loadInteger
.endproc

; Stores left, an integer, in the element at AX.
.proc storeIntegerElement
        storeAX address
        ldy #0
        lda left+INTEGER+1
        sta (address),y
        iny
        lda left+INTEGER
        sta (address),y
        rts
.endproc
