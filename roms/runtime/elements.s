; Turns subscripts into an element's address.
;
; An unbound slot has extents of 0, so it fails the bounds check of the fast paths, which need no other test.

.include "runtime/slots.inc"

.segment "CODE"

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
