; From decimal digits to the nearest number.

.include "numbers/workspace.inc"
.include "numbers/decimal.inc"

EXACT_DIGITS     = 9            ; so many always fit a mantissa,
EXACT_POWERS     = 13           ; as do the powers of ten up to this one
HIGHEST_EXPONENT = 39           ; beyond these a decimal is sure to overflow or to underflow
LOWEST_EXPONENT  = -38

position  = highs               ; an index in digits, which may lie beyond either end
pairsLeft = highs+1

.segment "CODE"

; Starts a decimal that has no digits yet.
; clobbers: A
.proc beginDigits
        lda #0
        sta digitsEnd
        sta decimalExponent
        sta decimalExponent+1
        rts
.endproc

; in:       A = the next digit before the point
; clobbers: X
.proc appendWholeDigit
        ldx digitsEnd
        bne significant
        tax
        beq done
significant:
        inc decimalExponent     ; no line is long enough to carry
        jmp appendDigit
done:   rts
.endproc

; in:       A = the next digit after the point
; clobbers: X
.proc appendFractionDigit
        ldx digitsEnd
        bne appendDigit
        tax
        bne appendDigit
        ldx decimalExponent
        bne noBorrow
        dec decimalExponent+1
noBorrow:
        dec decimalExponent
        rts
.endproc

; in:       A = a significant digit
; clobbers: X
.proc appendDigit
        ldx digitsEnd
        cpx #MAX_DIGITS
        bcs done
        sta digits,x
        inc digitsEnd
done:   rts
.endproc

; Finds the number nearest to a decimal, ties away from zero.
; in:       digits up to digitsEnd, decimalExponent
; out:      left, an integer if it can be; C set on overflow
; clobbers: A, X, Y, right, scratch
.proc fromDigits
        ldx digitsEnd
        beq zero
dropZeros:
        dex
        lda digits,x
        beq dropZeros
        inx
        stx digitsEnd

        sec
        lda decimalExponent
        sbc #<LOWEST_EXPONENT
        tay
        lda decimalExponent+1
        sbc #>LOWEST_EXPONENT
        bmi zero
        bne overflow
        cpy #HIGHEST_EXPONENT - LOWEST_EXPONENT + 1
        bcs overflow

        lda #0
        sta left+SIGN
        cpx #EXACT_DIGITS + 1
        bcs long
        lda decimalExponent
        sec
        sbc digitsEnd
        tay
        clc
        adc #EXACT_POWERS
        cmp #2 * EXACT_POWERS + 1
        bcs long
        jsr fromShortDecimal
        jmp finish
long:   jsr fromLongDecimal
        bcs overflow
finish: jsr narrow
        clc
        rts
zero:   jsr setZero
        clc
        rts
overflow:
        sec
        rts
.endproc

; Converts a decimal whose digits and power of ten are both exact floats, so that one operation rounds it.
; in:       digits; Y = the power of ten of the last one, signed
; out:      left, but for its sign
; clobbers: A, X, Y, right, scratch
.proc fromShortDecimal
        tya
        pha
        beq haveScale
        bpl isPositive
        eor #$FF
        tay
        iny
isPositive:
        lda tenExponents-1,y
        sta right+EXPONENT
        .repeat MANTISSA_SIZE, byte
        lda tenMantissas-1+byte*EXACT_POWERS,y
        sta right+MANTISSA+byte
        .endrepeat
        lsr right+SIGN
haveScale:
        lda digitsEnd
        jsr wholePartToWide
        ora #BIAS
        ldx wideStart
        jsr wideToFloat
        pla
        beq done
        jmi divide
        jmp multiply
done:   rts
.endproc

; Converts any decimal, by way of fixed point. The fraction is cut off there, which cannot change a rounding
; that looks only at the first bit dropped.
; in:       digits, decimalExponent
; out:      left, but for its sign; C set on overflow
; clobbers: A, X, Y, scratch
.proc fromLongDecimal
        HEADROOM = 64           ; keeps the exponent in range until the number is rounded

        jsr fractionToWide
        lda wideEnd
        pha
        lda decimalExponent
        bpl haveCount
        lda #0
haveCount:
        jsr wholePartToWide
        sta counter
        pla
        sta wideEnd
        ldx wideStart
        lda #BIAS + HEADROOM
        jsr wideToFloat
        jsr roundLeft
        lda counter
        ldx #0
        sec
        sbc #HEADROOM
        bcs scale
        dex
scale:  jmp scaleLeft
.endproc

; Reads the first A digits as a whole number. Where the digits run out, zeros follow.
; out:      wide from wideStart to wideEnd, which is WIDE_POINT; A = how many bits those are
; clobbers: X, Y, scratch
.proc wholePartToWide
        ldx #WIDE_POINT
        stx wideStart
        stx wideEnd
        ldx #0
        lsr a
        bcc isEven
        dex                     ; an odd count starts with a pair whose first digit is 0
        adc #0
isEven: stx position
        sta pairsLeft
        beq done
nextPair:
        jsr digitPair
        jsr multiplyWideBy100
        beq fitted
        dec wideStart
        sta wide-1,x            ; X is the old wideStart
fitted: inc position
        inc position
        dec pairsLeft
        bne nextPair
done:   lda #WIDE_POINT
        sec
        sbc wideStart
        asl a
        asl a
        asl a
        rts
.endproc

; Reads the digits after the point, last pair first, into enough bytes to hold 33 significant bits.
; in:       digits, decimalExponent
; out:      wide from WIDE_POINT to wideEnd
; clobbers: A, X, Y, scratch
.proc fractionToWide
        SHORTEST = 6
        .assert WIDE_POINT + SHORTEST - LOWEST_EXPONENT / 2 <= WIDE_SIZE, error, "wide is too short"

        lda #0
        bit decimalExponent
        bpl haveZeros
        sec
        sbc decimalExponent
haveZeros:
        lsr a                   ; two leading zeros take less than a byte
        clc
        adc #WIDE_POINT + SHORTEST
        sta wideEnd
        tax
        lda #0
clear:  dex
        sta wide,x
        cpx #WIDE_POINT
        bne clear
        stx wideStart

        lda decimalExponent
        bmi hasFraction
        cmp digitsEnd
        bcs done
hasFraction:
        clc
        lda digitsEnd
        sbc decimalExponent     ; C clear: one less than the digits after the point
        and #<~1
        clc
        adc decimalExponent
        sta position
nextPair:
        jsr digitPair
        jsr divideWideBy100
        lda position
        dec position
        dec position
        cmp decimalExponent
        bne nextPair
done:   rts
.endproc

; out:      A = the two digits at `position`, as a number under 100. Beyond either end the digits are 0
; clobbers: X
.proc digitPair
        lda #0
        ldx position
        cpx digitsEnd
        bcs haveTens
        lda digits,x
        asl a
        asl a
        adc digits,x
        asl a
haveTens:
        inx
        cpx digitsEnd
        bcs done
        adc digits,x
done:   rts
.endproc

.segment "RODATA"

; Lays down one byte of each of the floats 10^1 to 10^EXACT_POWERS: `part` 0 to 3 of the mantissa, or -1 for the
; exponent. 10^n is 5^n * 2^n, and 5^n is shifted to 31 bits, since the assembler may count in no more.
.macro powersOfTen part
        .local five, bits
        five .set 1
        bits .set 1
        .repeat ::EXACT_POWERS, n
        five .set five * 5
        bits .set bits + 2
        .if five >> bits
        bits .set bits + 1
        .endif
        .if part < 0
        .byte BIAS + bits + n + 1
        .elseif part < 3
        .byte <(five << (31 - bits) >> (23 - 8 * part))
        .else
        .byte (five << (31 - bits) & $7F) << 1
        .endif
        .endrepeat
.endmacro

tenExponents:
        powersOfTen -1
tenMantissas:
        .repeat MANTISSA_SIZE, part
        powersOfTen part
        .endrepeat
