; Multiplication.

.include "numbers/workspace.inc"

; The true product of two mantissas is at most this many units of the guard byte from an estimate by fractions.s.
MOST_BELOW = 3
MOST_ABOVE = 4

; Branches if the estimate in A is too near a tie to round. Clobbers A.
.macro ifNearTie tie, target
        sec
        sbc #tie - MOST_ABOVE
        cmp #MOST_ABOVE + MOST_BELOW
        bcc target
.endmacro

.segment "CODE"

; Multiplies, as integers while the product fits 16 bits.
; in:       left, right
; out:      left = left * right
; clobbers: A, X, Y, right, scratch
; raises:   overflow
.proc multiply
        unlessIntegers asFloats
        lda left+INTEGER+1
        ora right+INTEGER+1
        bne multiplyIntegers
        byteProduct left+INTEGER, right+INTEGER
        sta left+INTEGER+1
        bmi overInteger
done:   rts
overInteger:
        tax
        lda left+INTEGER
        jmp fromUnsigned
asFloats:
        floatLeftOr done
        floatRightOr zero
        jmp multiplyFloats
zero:   jmp setZero
.endproc

; As multiply, for any two integers. The product has at most 31 bits, so it is exact in either form.
.proc multiplyIntegers
        lda left+INTEGER+1
        eor right+INTEGER+1
        sta left+SIGN
        bit left+INTEGER+1
        bpl leftIsPositive
        negateWord left+INTEGER
leftIsPositive:
        lda right+INTEGER+1
        bpl rightIsPositive
        negateWord right+INTEGER
rightIsPositive:
        ora left+INTEGER+1
        bne words
        lda left+SIGN           ; both are bytes now
        pha
        jsr multiply
        pla
        jmi negate
        rts

words:  jsr multiplyWords
        ora product+1
        bne asFloat
        ldx product+2
        bmi asFloat
        stx left+INTEGER+1
        lda product+3
        sta left+INTEGER
        bit left+SIGN
        jmi negate
        rts
asFloat:
        jsr takeProduct
        lda #0
        sta left+GUARD
        lda #LONG_EXPONENT
        sta left+EXPONENT
        jmp normalize
.endproc

; in:       the integers of left and right, unsigned
; out:      four bytes of product; A = the first
; clobbers: X, Y, scratch
.proc multiplyWords
        aimAtSquares
        clc
        lda right+INTEGER
        bne firstRow
        sta product+3
        sta product+2
        tax
        beq firstRowDone        ; always
firstRow:
        setMultiplier
        timesMultiplier left+INTEGER, product+3
        sta highs
        timesMultiplier left+INTEGER+1, lows
        tax
        clc
        addBytes 1, lows, highs, product+2
        bcc firstRowDone
        inx
        clc
firstRowDone:
        stx product+1
        lda right+INTEGER+1
        beq done

        setMultiplier
        timesMultiplier left+INTEGER, lows+1
        sta highs+1
        timesMultiplier left+INTEGER+1, lows
        tax
        clc
        addBytes 2, product+1, lows, product+1
        bcc lowsAdded
        inx
        clc
lowsAdded:
        addBytes 1, product+1, highs+1, product+1
        txa
        adc #0
done:   sta product
        rts
.endproc

; As multiply, for two floats. The work goes by the bytes of right, so the shorter mantissa is put there.
.proc multiplyFloats
        lda left+SIGN
        eor right+SIGN
        sta left+SIGN
        lda right+MANTISSA+3
        ora right+MANTISSA+2
        beq rightIsShort
        lda left+MANTISSA+3
        ora left+MANTISSA+2
        bne multiplyMantissas
        ldx left+MANTISSA
        ldy left+MANTISSA+1
        copyBytes MANTISSA_SIZE, right+MANTISSA, left+MANTISSA
        stx right+MANTISSA
        sty right+MANTISSA+1
        lda #0
        sta right+MANTISSA+2
        sta right+MANTISSA+3
rightIsShort:
        lda right+MANTISSA+1
        bne multiplyMantissas
        lda right+MANTISSA
        cmp #TOP_BIT
        beq byPowerOfTwo
        jsr multiplyByByte
        jmp finishProduct
byPowerOfTwo:
        asl a
        sta left+GUARD
        clc
        jmp addExponents
.endproc

; As multiply, for two floats, but for the sign. The lowest byte products are worked out only in the
; few cases where they might change the rounding.
.proc multiplyMantissas
        lda #0
        sta left+GUARD
        sta right+GUARD
        .repeat MANTISSA_SIZE, byte
        lda left+MANTISSA+3-byte
        cmp right+MANTISSA+3-byte
        bne notSquare
        .endrepeat
        jsr squareFraction
        jmp haveEstimate
notSquare:
        jsr multiplyFractions
haveEstimate:
        lda product+4
        bit product
        bmi fullProduct
        and #$7F
        ifNearTie $40, exactly
        bcs finishProduct       ; always
fullProduct:
        ifNearTie $80, exactly
        bcs finishProduct       ; always
exactly:
        copyByLoop MANTISSA_SIZE, right+MANTISSA, wide
        ldx #MANTISSA_SIZE - 1
        jsr multiplyWide
        copyByLoop FRACTION_SIZE, wide, product
        fallInto finishProduct
.endproc

; Makes a float of the product of two mantissas, which is at least 1/4.
; in:       product; the exponents of left and right; the sign of left
; out:      left
; clobbers: A
; raises:   overflow
.proc finishProduct
        bit product
        bpl shiftUp
        copyBytes FRACTION_SIZE, product, left+MANTISSA
        sec
        bcs addExponents        ; always
shiftUp:                        ; what enters the guard byte from C is too low to matter
        .repeat FRACTION_SIZE, byte
        lda product+4-byte
        rol a
        sta left+GUARD-byte
        .endrepeat
        fallInto addExponents
.endproc

; Gives a product its exponent, and rounds.
; in:       left, with the product's fraction; right's exponent; C clear if the fraction was doubled
; out:      left
; clobbers: A
; raises:   overflow
.proc addExponents
        lda left+EXPONENT
        adc right+EXPONENT
        bcs large
        sbc #BIAS               ; C clear: 1 more comes off
        beq onTheBrink
        bcc underflow
store:  sta left+EXPONENT
        bit left+GUARD
        bmi up
done:   rts
up:     jmp roundUp
large:  adc #BIAS - 2           ; C set: with the 256 that it stands for, this comes to the same
        bcc store
        jmp raiseOverflow
onTheBrink:                     ; rounding may yet lift it to the smallest float
        jsr store
        lda left+EXPONENT
        bne done
underflow:
        jmp setZero
.endproc

; Multiplies left's mantissa by a byte, exactly.
; in:       left; A, not 0
; out:      product
; clobbers: A, X, Y, scratch
.proc multiplyByByte
        tay
        aimAtSquares
        tya
        clc
        jsr formRow
        tax
        copyBytes 1, lows+3, product+4
        clc
        addBytes 3, lows, highs+1, product+1
        bcc done
        inx
done:   stx product
        rts
.endproc

; Multiplies each byte of left's mantissa by A.
; in:       left; A, not 0; C clear; the pointers, as aimAtSquares leaves them
; out:      lows, highs; A = the first of highs
; clobbers: Y
.proc formRow
        setMultiplier
        .repeat MANTISSA_SIZE, byte
        timesMultiplier left+MANTISSA+3-byte, lows+3-byte
        sta highs+3-byte
        .endrepeat
        rts
.endproc
