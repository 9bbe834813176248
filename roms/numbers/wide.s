; Exact work on `wide`, a fixed-point number of any length. Where its point lies is the caller's business.

.include "numbers/workspace.inc"

.segment "CODE"

; Multiplies wide by left's mantissa, in place: the point stays, and four bytes are added at the end.
; in:       wide; X = the index of its last byte; left
; out:      wide, wideEnd
; clobbers: A, X, Y, scratch
.proc multiplyWide
        txa
        clc
        adc #1 + MANTISSA_SIZE
        sta wideEnd
        lda #0
        .repeat MANTISSA_SIZE, byte
        sta wide+1+byte,x
        .endrepeat
        aimAtSquares
nextRow:                        ; C clear from the last addition
        lda wide,x
        beq rowDone
        jsr formRow             ; it takes this byte's place, and runs on into the four after it
        clc
        lda wide+4,x
        adc lows+3
        sta wide+4,x
        .repeat 3, byte
        lda wide+3-byte,x
        adc lows+2-byte
        sta lows+2-byte
        .endrepeat
        bcc lowsAdded
        inc highs
        clc
lowsAdded:
        .repeat 3, byte
        lda lows+2-byte
        adc highs+3-byte
        sta wide+3-byte,x
        .endrepeat
        lda highs
        adc #0
        sta wide,x
rowDone:
        dex
        bpl nextRow
        rts
.endproc

; Inverts the bits of wide from index X on. This negates it, but for one unit in a place too low to matter.
; in:       X, wideEnd
; clobbers: A, X
.proc complementWide
nextByte:
        lda wide,x
        eor #$FF
        sta wide,x
        inx
        cpx wideEnd
        bne nextByte
        rts
.endproc

; Skips the zero bytes of wide, and lowers an exponent to match.
; in:       X = where to start; A = the exponent of the fraction that starts there; wideEnd
; out:      X = the first byte that is not zero, or the last byte; A = the exponent from there
; clobbers: Y
.proc firstInWide
nextByte:
        ldy wide,x
        bne done
        inx
        cpx wideEnd
        bcs allZero
        sbc #8 - 1              ; C clear from the comparison
        jmp nextByte
allZero:
        dex
done:   rts
.endproc

; Takes the leading 40 bits of wide as a float.
; in:       X = where to start; A = the exponent of the fraction that starts there; wideEnd
; out:      left, unrounded, but for its sign
; clobbers: A, X, Y
.proc wideToFloat
        jsr firstInWide
        sta left+EXPONENT
        jsr windowOnWide
        ldx left+MANTISSA
        beq zero
        bmi done
nextBit:
        dec left+EXPONENT
        asl a
        rotateUp FRACTION_SIZE, left+MANTISSA
        bpl nextBit
done:   rts
zero:   jmp setZero
.endproc

; Takes any 40 bits of wide. Those beyond either end are zeros.
; in:       A = the place of the first, signed, counted from the top of wide; wideEnd
; out:      the fraction of left
; clobbers: A, X, Y, counter
.proc wideBits
        sta counter
        .repeat 3
        cmp #TOP_BIT
        ror a
        .endrepeat
        tax
        jsr windowOnWide
        tay
        lda counter
        and #7
        beq done
        tax
        tya
nextBit:
        asl a
        rotateUp FRACTION_SIZE, left+MANTISSA
        dex
        bne nextBit
done:   rts
.endproc

; Takes six bytes of wide. Those beyond either end are zeros.
; in:       X = the index of the first, signed; wideEnd
; out:      the fraction of left; A = the sixth byte
; clobbers: X, Y
.proc windowOnWide
        ldy #0
nextByte:
        lda #0
        cpx wideEnd
        bcs haveByte
        lda wide,x
haveByte:
        cpy #FRACTION_SIZE
        beq done
        sta left+MANTISSA,y
        inx
        iny
        bne nextByte            ; always
done:   rts
.endproc
