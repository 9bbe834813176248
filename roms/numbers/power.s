; x^y. Small whole powers are multiplied out; the rest are 2^(y log2 x), with the logarithm carried to enough
; bits that a result which fits the mantissa comes out exactly.

.include "numbers/workspace.inc"

LOGARITHM_SIZE = 7              ; how many of its bytes count, from the first that is not zero

.segment "BSS"
powerBase:      .res NUMBER_SIZE
powerCount:     .res 1          ; y, while it is a byte
powerBit:       .res 1          ; the bit of powerCount being worked on

.segment "CODE"

; in:       left, right
; out:      left = left ^ right. 0^0 is 1, and 0 to any other power is 0
; clobbers: A, X, Y, right, scratch
; raises:   overflow; illegal quantity for a negative left, unless right is whole
.proc power
        lda right+EXPONENT
        bne floatPower
        lda right+INTEGER+1
        bne powerByLogarithm
        lda right+INTEGER
        beq one
        cmp #2
        bne powerByProducts
        jsr copyLeftToRight
        jmp multiply
one:    jmp setOne

floatPower:
        eor #BIAS               ; is it exactly 1/2?
        ora right+MANTISSA+1
        ora right+MANTISSA+2
        ora right+MANTISSA+3
        bne powerByLogarithm
        bit right+SIGN
        bmi powerByLogarithm
        lda right+MANTISSA
        cmp #TOP_BIT
        bne powerByLogarithm
        jmp squareRoot
.endproc

; As power, for any right but zero.
.proc powerByLogarithm
        floatLeftOr done
        lda right+EXPONENT
        bne isFloat
        jsr floatRight
isFloat:
        copyByLoop NUMBER_SIZE, right, saved
        lda left+SIGN
        bpl haveSign
        jsr parityOfRight
haveSign:
        pha
        jsr binaryLogarithm
        lda left+SIGN
        eor saved+SIGN
        sta saved+SIGN
        jsr restoreLeft
        ldx #0
        jsr firstInWide
        txa
        clc
        adc #LOGARITHM_SIZE - 1
        cmp wideEnd
        bcc haveLast
        lda wideEnd
        sbc #1
haveLast:
        tax
        jsr powerOfTwo
        pla
        sta left+SIGN
done:   rts
.endproc

; As power, where right = A is from 1 to 255: squares and multiplies, by its bits from the top. That is exact
; for an integer while the result fits the mantissa, and a cube has only two roundings. Otherwise errors would
; pile up, so the logarithm takes over.
.proc powerByProducts
        cmp #3 + 1
        bcc start
        ldx left+EXPONENT
        jne powerByLogarithm
start:  sta powerCount
        ldx #1
        stx powerBit
findTopBit:
        lsr a
        beq foundTopBit
        asl powerBit
        bne findTopBit          ; always
foundTopBit:
        copyByLoop NUMBER_SIZE, left, powerBase

nextBit:
        lsr powerBit
        beq multiplied
        jsr copyLeftToRight
        jsr multiply
        lda powerCount
        and powerBit
        beq nextBit
        copyByLoop NUMBER_SIZE, powerBase, right
        jsr multiply
        jmp nextBit

multiplied:
        lda left+EXPONENT
        cmp #LONG_EXPONENT + 1
        bcc done
        ldx powerCount
        cpx #3 + 1
        bcs inexact
done:   rts
inexact:
        copyByLoop NUMBER_SIZE, powerBase, left
        stx right+INTEGER
        lda #0
        sta right+INTEGER+1
        sta right+EXPONENT
        jmp powerByLogarithm
.endproc

; in:       right, a float
; out:      bit 7 of A, set if it is odd
; clobbers: X, right
; raises:   illegal quantity unless it is whole
.proc parityOfRight
        ldx right+EXPONENT
        cpx #BIAS + 1
        bcc notWhole
nextBit:                        ; shifts out the whole part, unless only zeros are left first
        asl right+MANTISSA+3
        rotateUp 3, right+MANTISSA
        dex
        lda right+MANTISSA
        ora right+MANTISSA+1
        ora right+MANTISSA+2
        ora right+MANTISSA+3
        beq lastOneIsOut
        cpx #BIAS
        bne nextBit
notWhole:
        jmp raiseIllegalQuantity
lastOneIsOut:
        cpx #BIAS
        bne done
        lda #NEGATIVE           ; it stood for 1
done:   rts
.endproc
