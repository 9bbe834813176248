; Shifts a float's mantissa up until its top bit is set.

.include "numbers/workspace.inc"

.segment "CODE"

; Shifts a fraction up until its top bit is set.
; in:       left, unrounded
; out:      left, unrounded; zero if its fraction was, or on underflow
; clobbers: A, X, Y
.proc normalize
        ldy left+EXPONENT
        lda left+MANTISSA
        bmi done
        beq wholeBytes
nextBit:
        dey
        beq underflow
        asl left+GUARD
        rotateUp 3, left+MANTISSA+1
        rol a
        bpl nextBit
store:  sta left+MANTISSA
        sty left+EXPONENT
done:   rts

wholeBytes:
        ora left+MANTISSA+1
        ora left+MANTISSA+2
        ora left+MANTISSA+3
        ora left+GUARD
        beq underflow
nextByte:
        tya
        sec
        sbc #8
        bcc underflow
        beq underflow
        tay
        ldx left+MANTISSA+1
        copyBytes 3, left+MANTISSA+2, left+MANTISSA+1
        lda #0
        sta left+GUARD
        txa
        beq nextByte
        bpl nextBit
        bmi store               ; always
underflow:
        jmp setZero
.endproc
