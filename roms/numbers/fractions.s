; Arithmetic on 40-bit fractions: eight bits more than a float has, for the functions to spend on their errors.

.include "numbers/workspace.inc"

; Adds to `product` one byte of right times left, as far down as the product goes. Of the byte product that
; straddles its end only the high half is formed, without the borrow from the low one. The rows must come
; in order from the lowest, since each sets the top byte of what there is so far.
.macro addRow row
        .local WHOLE, notZero, highsAdded, done
        WHOLE = 4 - row         ; how many byte products lie wholly inside
        lda right+MANTISSA+row
        bne notZero
        jmp done
notZero:
        setMultiplier
        timesMultiplier left+MANTISSA, lows
        tax
        .repeat WHOLE - 1, byte
        timesMultiplier left+MANTISSA+1+byte, lows+1+byte
        sta highs+byte
        .endrepeat
        ldy left+MANTISSA+WHOLE
        lda (sumHigh),y
        sbc (differenceHigh),y
        clc
        adc product+4
        sta product+4
        .if WHOLE > 1
        addBytes WHOLE - 1, product+row+1, highs, product+row+1
        .endif
        bcc highsAdded
        inx
        clc
highsAdded:
        addBytes WHOLE, product+row+1, lows, product+row+1
        txa
        adc #0
done:   sta product+row
.endmacro

.segment "CODE"

; Multiplies two fractions, leaving out what lies below the result's last byte. The true product is between
; 5 units less and 9 more. Zero bytes of right cost almost nothing.
; in:       the fractions of left and right
; out:      product
; clobbers: A, X, Y, scratch
.proc multiplyFractions
        aimAtSquares
        lda right+GUARD
        beq lowestRowDone
        sta sumHigh
        eor #$FF
        sta differenceHigh
        ldy left+MANTISSA
        sec
        lda (sumHigh),y
        sbc (differenceHigh),y
lowestRowDone:
        sta product+4
        addRow 3
        addRow 2
        addRow 1
        addRow 0
        rts
.endproc

; Divides one normalized fraction by another, a bit at a time.
; in:       the fractions of left and right
; out:      product = left / right / 2, rounded down
; clobbers: A, X, Y, left, scratch
.proc divideFractions
        ldy #8 * FRACTION_SIZE
        clc
nextBit:
        bcs fits                ; the remainder has outgrown its bytes
        ldx #0
compareByte:
        lda left+MANTISSA,x
        cmp right+MANTISSA,x
        bcc record
        bne fits
        inx
        cpx #FRACTION_SIZE
        bne compareByte
fits:   subtractBytes FRACTION_SIZE, left+MANTISSA, right+MANTISSA, left+MANTISSA
        sec
record: rotateUp FRACTION_SIZE, product
        asl left+GUARD
        rotateUp MANTISSA_SIZE, left+MANTISSA
        dey
        bne nextBit
        rts
.endproc
