; Turns subscripts into an element's address.
;
; Translated code names an array by a slot. A slot is bound to its array on first use, and unbound when arrays move.
; An unbound slot has extents of 0, so it fails the bounds check of the fast paths, which need no other test.

.include "runtime/runtime.inc"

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

; Sets left aside as a subscript or a bound.
; raises:   illegal quantity, out of memory
.proc pushSubscript
        lda left+EXPONENT
        beq whole
        jsr toInteger
whole:  ldx valueTop
        dex
        bmi full
        stx valueTop
        lda left+INTEGER
        sta stackedLow,x
        lda left+INTEGER+1
        sta stackedHigh,x
        bmi negative
        rts
full:   jmp raiseOutOfMemory
negative:
        jmp raiseIllegalQuantity
.endproc

; toInteger, keeping the slot in X.
.proc wholeSubscript
        stx slot
        jsr toInteger
        ldx slot
        rts
.endproc

; in:       X = the slot; the second subscript in left, the first set aside
; out:      AX = the element's address
.proc element2
        lda left+EXPONENT
        beq whole
        jsr wholeSubscript
whole:  ldy valueTop
        lda stackedHigh,y
        ora left+INTEGER+1
        bne general
        lda stackedLow,y
        cmp slotRows,x
        bcs general
        lda left+INTEGER
        cmp slotColumns,x
        bcs general
        ldy slotRows,x
        jsr multiplyBytes
        sty left+INTEGER+1
        ldy valueTop
        inc valueTop
        clc
        adc stackedLow,y
        sta left+INTEGER
        bcc elementAtIndex
        inc left+INTEGER+1
        clc
        bcc elementAtIndex      ; always
general:
        ldy #2
        jmp elementN
.endproc

; The rare ways through element1.
.proc element1OfFloat
        jsr wholeSubscript
        jmp element1
.endproc

.proc element1InGeneral
        ldy #1
        jmp elementN
.endproc

; in:       X = the slot, left = the subscript
; out:      AX = the element's address
; cycles:   75 for floats, with the call and its operand
.proc element1
        lda left+EXPONENT
        bne element1OfFloat
        lda left+INTEGER
        cmp slotLengthLow,x
        lda left+INTEGER+1
        sbc slotLengthHigh,x
        bcs element1InGeneral
        fallInto elementAtIndex
.endproc

; in:       X = a bound slot, left+INTEGER = how many elements come before this one; C clear
; out:      AX = the element's address
.proc elementAtIndex
        ldy slotNarrow,x
        bne narrow
        ldy left+INTEGER
        lda timesFiveLow,y
        adc slotFirstLow,x
        sta address
        lda timesFiveHigh,y
        adc slotFirstHigh,x
        ldy left+INTEGER+1
        adc timesFiveLow,y
        tax
        lda address
        rts

narrow: lda left+INTEGER
        asl
        sta address
        lda left+INTEGER+1
        rol
        sta address+1
        cpy #DESCRIPTOR_SIZE
        bne scaled
        addWords address, left+INTEGER, address
scaled: lda address             ; C clear either way
        adc slotFirstLow,x
        tay
        lda address+1
        adc slotFirstHigh,x
        tax
        tya
        rts
.endproc

; Any number of subscripts, on any array.
; in:       X = the slot, Y = the number of subscripts; the last in left, the others set aside
; out:      AX = the element's address
; raises:   bad subscript, illegal quantity, out of memory
.proc elementN
        stx slot
        sty dimensions
        jsr pushSubscript
        ldx slot
        lda slotArrayHigh,x
        bne bound
        jsr bindSlot
bound:  lda slotArrayLow,x
        sta array
        lda slotArrayHigh,x
        sta array+1
        ldy #ARRAY_DIMENSIONS
        lda (array),y
        cmp dimensions
        bne bad

        lda #0                  ; count = the index so far; the first subscript varies fastest
        sta count
        sta count+1
subscript:
        .repeat 2, byte
        iny
        lda (array),y
        sta factor+1-byte
        .endrepeat
        ldx valueTop
        inc valueTop
        lda stackedLow,x
        cmp factor
        lda stackedHigh,x
        sbc factor+1
        bcs bad
        lda count
        ora count+1
        beq multiplied
        jsr multiplyCount
multiplied:
        clc
        lda count
        adc stackedLow,x
        sta count
        lda count+1
        adc stackedHigh,x
        sta count+1
        dec dimensions
        bne subscript

        copyWord count, left+INTEGER
        ldx slot
        clc
        jmp elementAtIndex
bad:    jmp raiseBadSubscript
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
