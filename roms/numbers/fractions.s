; Arithmetic on 40-bit fractions: eight bits more than a float has, for the functions to spend on their errors.

.include "numbers/workspace.inc"

; Adds to `product` the byte `multiplier` times the bytes from `factors` on, with the first high half in byte `row`
; and as far down as the product goes. Of the byte product that straddles its end only the high half is formed,
; without the borrow from the low one. Byte `row` is set, not added to, so rows must come from the lowest up.
; Needs C clear, and leaves it so. Clobbers A, X, Y.
.macro addRow row, multiplier, factors
        .local WHOLE, highsAdded, done
        WHOLE = 4 - row         ; how many byte products lie wholly inside
        lda multiplier
        .if WHOLE < 4
        beq done
        .else
        jeq done
        .endif
        setMultiplier
        timesMultiplier factors, lows
        tax
        .repeat WHOLE - 1, byte
        timesMultiplier factors+1+byte, lows+1+byte
        sta highs+byte
        .endrepeat
        ldy factors+WHOLE
        lda (sumHigh),y
        sbc (differenceHigh),y
        clc
        adc product+4
        sta product+4
        addBytes WHOLE - 1, product+row+1, highs, product+row+1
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
        clc
        lda right+GUARD
        beq lowestRowDone
        sta sumHigh
        eor #$FF
        adc #1
        sta differenceHigh
        ldy left+MANTISSA
        sec
        lda (sumHigh),y
        sbc (differenceHigh),y
        clc
lowestRowDone:
        sta product+4
        addRow 3, right+MANTISSA+3, left+MANTISSA
        addRow 2, right+MANTISSA+2, left+MANTISSA
        addRow 1, right+MANTISSA+1, left+MANTISSA
        addRow 0, right+MANTISSA, left+MANTISSA
        rts
.endproc

; Squares a fraction, as precisely as multiplyFractions would. Each product of two different bytes occurs twice
; and is formed once, and the square of a byte is the quarter square of its double.
; in:       the fraction of left
; out:      product
; clobbers: A, X, Y, scratch
.proc squareFraction
        aimAtSquares
        lda #0
        sta product
        sta product+2
        sta product+4
        clc
        addRow 3, left+MANTISSA+1, left+MANTISSA+2
        addRow 1, left+MANTISSA, left+MANTISSA+1
        rotateUp FRACTION_SIZE, product

        .repeat 3, fromLast
        ldy left+MANTISSA+2-fromLast
        sty sumHigh
        .if fromLast > 0
        sty sumLow
        lda (sumLow),y
        adc product+5-2*fromLast
        sta product+5-2*fromLast
        .endif
        lda (sumHigh),y
        adc product+4-2*fromLast
        sta product+4-2*fromLast
        .endrepeat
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
