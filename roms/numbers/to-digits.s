; From a number to its decimal digits. A float is written out in fixed point, where nothing is lost: then
; dividing its whole part by 100 gives digits leftward, and multiplying its fraction by 100 rightward.

.include "numbers/workspace.inc"
.include "numbers/decimal.inc"

DIGITS_POINT = 40               ; the index in `digits` of the first one after the point

wanted       = highs            ; how many significant digits
fractionEnd  = highs+1          ; an index in wide

.segment "CODE"

; Finds the leading digits of a float, exactly rounded, ties away from zero.
; in:       left, a float; A = how many significant digits at most
; out:      digits from firstDigit to digitsEnd, with no zero at either end; the low byte of decimalExponent
; clobbers: A, X, Y, left but for its sign, scratch
.proc toDigits
        sta wanted
        lda #DIGITS_POINT
        sta firstDigit
        sta digitsEnd
        jsr floatToWide
        jsr wholeDigits
        jsr fractionDigits
        lda #DIGITS_POINT
        sec
        sbc firstDigit
        sta decimalExponent

        lda firstDigit
        clc
        adc wanted
        tax
        cpx digitsEnd
        bcs allFit
        lda digits,x
        cmp #5
        bcc dropZeros
carry:  dex
        cpx firstDigit
        bmi allNines
        inc digits,x
        lda digits,x
        cmp #10
        beq carry
        bne haveLast            ; always
allNines:
        inx
        lda #1
        sta digits,x
        inc decimalExponent
        jmp haveLast
allFit: ldx digitsEnd
dropZeros:
        dex
        lda digits,x
        beq dropZeros
haveLast:
        inx
        stx digitsEnd
        rts
.endproc

; Writes a float's size in fixed point.
; in:       left, a float
; out:      wide, from wideStart to fractionEnd, which take in WIDE_POINT
; clobbers: A, X, Y, left but for its sign
.proc floatToWide
        lda #0
        sta left+GUARD
        lda left+EXPONENT       ; up to the next multiple of 8. The highest is 256, and 0 does as well for it
        clc
        adc #7
        and #<~7
        pha
        ror a
        lsr a
        lsr a
        eor #$FF
        sec
        adc #WIDE_POINT + BIAS / 8
        tay                     ; the index of the first byte
        pla
        jsr denormalize

        ldx #WIDE_POINT
        stx wideStart
        lda #0
        cpy #WIDE_POINT
        bcs testGap
        sty wideStart
        bcc store               ; always
fillGap:
        sta wide,x
        inx
testGap:
        sty counter
        cpx counter
        bne fillGap
store:  ldx #0
nextByte:
        lda left+MANTISSA,x
        sta wide,y
        iny
        inx
        cpx #FRACTION_SIZE
        bne nextByte
        lda #0
        beq testEnd             ; always
fillEnd:
        sta wide,y
        iny
testEnd:
        cpy #WIDE_POINT
        bcc fillEnd
        sty fractionEnd
        rts
.endproc

; Puts the digits of wide's whole part before firstDigit. The first may be 0.
; in:       wide from wideStart, firstDigit
; out:      digits, firstDigit
; clobbers: A, X, Y, scratch
.proc wholeDigits
        lda #WIDE_POINT
        sta wideEnd
nextPair:
        ldx wideStart
        cpx #WIDE_POINT
        beq done
        lda wide,x
        cmp #100
        bcs divideAll
        inc wideStart           ; its quotient is 0, so the first byte is the remainder so far
        bcc divideRest          ; always
divideAll:
        lda #0
divideRest:
        jsr divideWideBy100
        jsr splitPair
        ldx firstDigit
        dex
        sta digits,x
        dex
        tya
        sta digits,x
        stx firstDigit
        jmp nextPair
done:   rts
.endproc

; Appends the digits of wide's fraction until it runs out, or there is one more significant digit than wanted.
; in:       wide up to fractionEnd, wanted, firstDigit, digitsEnd
; out:      digits, digitsEnd; firstDigit, past any zeros
; clobbers: A, X, Y, scratch
.proc fractionDigits
        lda fractionEnd
        sta wideEnd
skipZeros:
        ldx firstDigit
        cpx digitsEnd
        beq trim
        lda digits,x
        bne count
        inc firstDigit
        bne skipZeros           ; always
count:  txa
        clc
        adc wanted
        cmp digitsEnd
        bcc done
trim:   ldx wideEnd
nextZero:
        cpx #WIDE_POINT
        beq done
        dex
        lda wide,x
        beq nextZero
        inx
        stx wideEnd

        lda #0
        jsr multiplyWideBy100
        jsr splitPair
        ldx digitsEnd
        sta digits+1,x
        tya
        sta digits,x
        inx
        inx
        stx digitsEnd
        bne skipZeros           ; always
done:   rts
.endproc
