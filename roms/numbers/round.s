; From an unrounded result to a finished float. Ties go away from zero, so only the first bit dropped matters.

.include "numbers/workspace.inc"

.segment "CODE"

; in:       left, unrounded
; out:      left
; clobbers: A, X, Y
; raises:   overflow
.proc normalizeAndRound
        jsr normalize
        fallInto roundLeft
.endproc

; in:       left, unrounded but normalized
; out:      left
; raises:   overflow
.proc roundLeft
        bit left+GUARD
        bmi roundUp
        rts
.endproc

; Moves a float one step away from zero.
; in:       left
; out:      left
; raises:   overflow
.proc roundUp
        .repeat MANTISSA_SIZE, byte
        inc left+MANTISSA+3-byte
        bne done
        .endrepeat
        sec
        ror left+MANTISSA       ; all ones became a power of two
        inc left+EXPONENT
        beq overflow
done:   rts
overflow:
        jmp raiseOverflow
.endproc

; Shifts a fraction down to suit a larger exponent. Bits that pass the guard byte are lost.
; in:       left, unrounded; A = the exponent wanted, at least left's
; out:      left, unrounded and not normalized
; clobbers: A, X
.proc denormalize
        tax
        sec
        sbc left+EXPONENT
        stx left+EXPONENT
nextByte:
        cmp #8
        bcc bits
        sbc #8
        .repeat MANTISSA_SIZE, byte
        ldx left+GUARD-1-byte
        stx left+GUARD-byte
        .endrepeat
        ldx #0
        stx left+MANTISSA
        beq nextByte            ; always
bits:   tax
        beq done
        lda left+MANTISSA
nextBit:
        lsr a
        rotateDown 4, left+MANTISSA+1
        dex
        bne nextBit
        sta left+MANTISSA
done:   rts
.endproc

; Multiplies a float by a power of two.
; in:       left; AX = the power, signed
; out:      left, zero on underflow; C set on overflow
; clobbers: A, Y
.proc scaleLeft
        clc
        adc left+EXPONENT
        tay
        txa
        adc #0
        bmi underflow
        cmp #1
        bcs done
        sty left+EXPONENT
        tya
        bne done
underflow:
        jsr setZero
        clc
done:   rts
.endproc

; Replaces the four bytes of left's mantissa by their two's complement.
; clobbers: A
.proc negateMantissa
        sec
        .repeat MANTISSA_SIZE, byte
        lda #0
        sbc left+MANTISSA+3-byte
        sta left+MANTISSA+3-byte
        .endrepeat
        rts
.endproc
