; The elements of arrays, which count from 1.

.include "dialects/apple1/integer-basic.inc"

; Once a pointer is moved on by twice an element's index from 0, the element is at this offset.
ELEMENT = FIRST_ELEMENT

.segment "CODE"

; Moves a pointer from the array at AX to its element number left. Clobbers left.
.macro findElement pointer
        .local lowered
        storeAX pointer
        ldx value
        bne lowered
        dec value+1
lowered:
        dex
        txa
        ldy #ELEMENT_COUNT
        cmp (pointer),y
        iny
        lda value+1
        sbc (pointer),y
        jcs raiseRange
        txa
        asl
        rol value+1
        adc pointer             ; C clear, as the index is not negative
        sta pointer
        lda value+1
        adc pointer+1
        sta pointer+1
.endmacro

; left = element number left of the array at AX
; raises:   range
.proc loadElement
        findElement address
        ldy #ELEMENT
        lda (address),y
        sta value
        iny
        lda (address),y
        sta value+1
        rts
.endproc

; Makes element number left of the array at AX the one for storeElement.
; raises:   range
.proc selectElement
        findElement target
        rts
.endproc

; Stores left in the element that selectElement chose.
.proc storeElement
        ldy #ELEMENT
        lda value
        sta (target),y
        iny
        lda value+1
        sta (target),y
        rts
.endproc
