; Rounding down to a whole number.

.include "numbers/workspace.inc"

.segment "CODE"

; Gives a small whole float the integer form, so that what is done with it next is fast.
; in:       left
; out:      left, of the same value
; clobbers: A, X, Y, counter
.proc narrow
        lda left+MANTISSA+2
        ora left+MANTISSA+3
        bne done
        ldx left+EXPONENT
        cpx #WORD_EXPONENT
        bcs done
        cpx #BIAS + 1
        bcc done
        lda fractionMasks-BIAS-1,x
        cpx #BYTE_EXPONENT + 1
        bcs pointInSecondByte
        and left+MANTISSA
        ora left+MANTISSA+1
        beq floor
done:   rts
pointInSecondByte:
        and left+MANTISSA+1
        beq floor
        rts
.endproc

; INT: rounds down.
; in:       left
; out:      left, an integer if it fits one
; clobbers: A, X, Y, counter
.proc floor
        ldx left+EXPONENT
        beq done
        bit left+SIGN
        bmi negative
        cpx #BYTE_EXPONENT + 1
        bcs overByte
        lda #0
        cpx #BIAS + 1
        bcc haveByte
        lda left+MANTISSA
        bne testByte            ; always
shiftByte:
        lsr a
        inx
testByte:
        cpx #BYTE_EXPONENT
        bne shiftByte
haveByte:
        sta left+INTEGER
        lda #0
        sta left+INTEGER+1
        sta left+EXPONENT
done:   rts

overByte:
        cpx #WORD_EXPONENT
        jcs floorLarge
        lda left+MANTISSA+1
shiftWord:
        lsr left+MANTISSA
        ror a
        inx
        cpx #WORD_EXPONENT
        bne shiftWord
        ldx left+MANTISSA
        sta left+INTEGER
        stx left+INTEGER+1
        lda #0
        sta left+EXPONENT
        rts

negative:
        jmp floorNegative
.endproc

; Rounds a negative float down: the complement of its whole part, plus 1 if it has no fraction.
; in:       left; X = its exponent
; out:      left, an integer if it fits one
; clobbers: A, X, Y, counter
.proc floorNegative
        cpx #WORD_EXPONENT
        bcs large
        lda #$FF
        tay
        cpx #BIAS + 1
        bcc store
        lda fractionMasks-BIAS-1,x
        cpx #BYTE_EXPONENT + 1
        bcs pointInSecondByte
        and left+MANTISSA
        ora left+MANTISSA+1
        jmp testFraction
pointInSecondByte:
        and left+MANTISSA+1
testFraction:
        ora left+MANTISSA+2
        ora left+MANTISSA+3
        sta counter             ; zero if whole
        lsr left+SIGN
        jsr floor
        lda #0
        cmp counter             ; a fraction borrows 1
        sbc left+INTEGER
        tay
        lda #0
        sbc left+INTEGER+1
store:  sty left+INTEGER
        sta left+INTEGER+1
        lda #0
        sta left+EXPONENT
        rts

large:  jsr floorLarge
        lda left+EXPONENT       ; of all that are left, -32768 alone fits an integer
        eor #WORD_EXPONENT
        ora left+MANTISSA+1
        tay
        bne done
        lda left+MANTISSA
        cmp #TOP_BIT
        beq store
done:   rts
.endproc

; Rounds down a float too large for an integer, by clearing its fraction.
; in:       left; X = its exponent, at least WORD_EXPONENT
; out:      left, a float
; clobbers: A, X, Y, counter
.proc floorLarge
        cpx #LONG_EXPONENT
        bcs done
        ldy left+MANTISSA+3
        lda #$FF                ; A and counter: a mask of the fraction in the last two bytes
        sta counter
shiftMask:
        cpx #WORD_EXPONENT
        beq haveMask
        lsr a
        ror counter
        dex
        bne shiftMask           ; always
haveMask:
        tax
        bit left+SIGN
        bpl clear
        and left+MANTISSA+2
        bne goDown
        tya
        and counter
        beq done
goDown: tya                     ; fill the fraction with ones, and one more step makes the next whole number
        ora counter
        sta left+MANTISSA+3
        txa
        ora left+MANTISSA+2
        sta left+MANTISSA+2
        jmp roundUp
clear:  eor #$FF
        and left+MANTISSA+2
        sta left+MANTISSA+2
        lda counter
        eor #$FF
        and left+MANTISSA+3
        sta left+MANTISSA+3
done:   rts
.endproc

.segment "RODATA"

; For a float with 1 to 16 whole bits: the bits of its fraction, in the byte that holds its last whole bit.
fractionMasks:
        .repeat 16, bits
        .byte $7F >> (bits .mod 8)
        .endrepeat
