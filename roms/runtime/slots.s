; The slots by which translated code names arrays. One is bound to its array on first use, and unbound when arrays move.

.include "runtime/slots.inc"

.segment "PAGES"
slotName:       .res 2 * SLOT_COUNT
slotArrayLow:   .res SLOT_COUNT
slotArrayHigh:  .res SLOT_COUNT ; 0 while unbound
slotFirstLow:   .res SLOT_COUNT ; the first element
slotFirstHigh:  .res SLOT_COUNT
slotNarrow:     .res SLOT_COUNT ; 0 for floats, else the size of an element
slotLengthLow:  .res SLOT_COUNT ; the extent, if there is one dimension
slotLengthHigh: .res SLOT_COUNT
slotRows:       .res SLOT_COUNT ; the extents, if there are two and both fit a byte
slotColumns:    .res SLOT_COUNT

.segment "BSS"
slot:           .res 1

.segment "CODE"

; in:       name
; out:      C set and X = its slot; C clear if all are taken
.proc slotFor
        ldx slotsUsed
        lda name
older:  dex
        bmi new
        cmp slotName,x
        bne older
        ldy slotName+SLOT_COUNT,x
        cpy name+1
        bne older
        rts                     ; C set by the match
new:    ldx slotsUsed
        clc
        .assert SLOT_COUNT = 128, error, "the sign must tell when the slots run out"
        bmi done
        inc slotsUsed
        sta slotName,x
        lda name+1
        sta slotName+SLOT_COUNT,x
        jsr unbindSlot
        sec
done:   rts
.endproc

; Makes every slot look its array up again.
.proc unbindSlots
        ldx slotsUsed
older:  dex
        bmi done
        jsr unbindSlot
        beq older               ; always
done:   rts
.endproc

; in:       X = the slot
; out:      Z set
; clobbers: A
.proc unbindSlot
        lda #0
        sta slotArrayHigh,x
        sta slotLengthLow,x
        sta slotLengthHigh,x
        sta slotRows,x
        rts
.endproc

; in:       X and slot; dimensions, for an array that has yet to be made
; out:      X = the slot
.proc bindSlot
        lda slotName,x
        sta name
        lda slotName+SLOT_COUNT,x
        sta name+1
        jsr findArray
        bcs exists
        jsr supplyArray
exists: jsr firstElement
        ldy slot
        sta slotFirstLow,y
        txa
        sta slotFirstHigh,y
        ldx slot
        lda array
        sta slotArrayLow,x
        lda array+1
        sta slotArrayHigh,x
        jsr elementSize
        cmp #PACKED_SIZE
        bne narrow
        lda #0
narrow: sta slotNarrow,x

        ldy #ARRAY_DIMENSIONS
        lda (array),y
        iny
        cmp #2
        beq table
        bcs done
        lda (array),y
        sta slotLengthHigh,x
        iny
        lda (array),y
        sta slotLengthLow,x
done:   rts

table:  lda (array),y
        ldy #ARRAY_EXTENTS+2
        ora (array),y
        bne done
        iny
        lda (array),y
        sta slotRows,x
        ldy #ARRAY_EXTENTS+1
        lda (array),y
        sta slotColumns,x
        rts
.endproc
