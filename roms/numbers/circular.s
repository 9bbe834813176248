; SIN, COS and TAN. The angle is counted in eighths of a turn: the whole part picks a sign and one of two
; polynomials, and the fraction, measured from the nearest axis, is their argument.

.include "numbers/workspace.inc"

QUARTER_TURN = 2                ; in octants
HALF_TURN    = 4

; Near its poles the tangent is 1 over that fraction, which may have 40 leading zeros.
TANGENT_EXTRA_BYTES = 5

.segment "BSS"
octant:         .res 1          ; only its last three bits count
numerator:      .res UNROUNDED_SIZE

.segment "CODE"

; in:       left, in radians
; out:      left = its cosine
; clobbers: A, X, Y, right, scratch
.proc cosine
        floatLeftOr isOne
        cmp #TINY_ANGLE
        bcc isOne
        lsr left+SIGN
        lda #0
        jsr reduceAngle
        lda #QUARTER_TURN
        jsr sineInOctant
        jmp roundLeft
isOne:  jmp setOne
.endproc

; in:       left, in radians
; out:      left = its sine
; clobbers: A, X, Y, right, scratch
.proc sine
        floatLeftOr done
        cmp #TINY_ANGLE
        bcc done
        lda #0
        jsr reduceAngle
        lda #0
        jsr sineInOctant
        jmp roundLeft
done:   rts
.endproc

; in:       left, in radians
; out:      left = its tangent
; clobbers: A, X, Y, right, scratch
.proc tangent
        floatLeftOr done
        cmp #TINY_ANGLE
        bcs notTiny
done:   rts
notTiny:
        lda #TANGENT_EXTRA_BYTES
        jsr reduceAngle
        lda #0
        jsr sineInOctant
        copyByLoop UNROUNDED_SIZE, left, numerator
        jsr restoreLeft
        lsr left+SIGN
        lda #QUARTER_TURN
        jsr sineInOctant
        jsr copyLeftToRight
        copyByLoop FRACTION_SIZE, numerator+MANTISSA, left+MANTISSA
        jsr divideFractions
        jsr takeProduct
        lda numerator+SIGN
        eor right+SIGN
        sta left+SIGN
        sec
        lda numerator+EXPONENT
        sbc right+EXPONENT
        clc
        adc #BIAS + 1
        sta left+EXPONENT
        jmp normalizeAndRound
.endproc

; Finds the sine of a reduced angle, some octants further on.
; in:       left and octant, from reduceAngle; A = how many octants to add, an even number
; out:      left, unrounded; saved = left as it was, but for its sign
; clobbers: A, X, Y, right, scratch
.proc sineInOctant
        clc
        adc octant
        tay
        and #HALF_TURN
        beq haveSign
        lda left+SIGN
        eor #NEGATIVE
        sta left+SIGN
haveSign:
        iny
        tya
        and #QUARTER_TURN
        bne nearPeak
        lda #BIAS
        ldx #SINE_TERMS
        jmp oddPolynomial
nearPeak:
        lda #BIAS
        ldx #COSINE_TERMS
        jsr evenPolynomial      ; at least 0.7, so it is normalized
        copyByLoop FRACTION_SIZE, right+MANTISSA, left+MANTISSA
        rts
.endproc

; Divides the size of an angle by pi/4.
; in:       left, a float; A = how many more bytes of the fraction are wanted than the usual 36 bits
; out:      octant = the whole part; left, unrounded = the fraction, or 1 less it in an odd octant; the sign stays
; clobbers: A, X, Y, scratch
.proc reduceAngle
        jsr timesFourOverPi
        ldx #0
        stx octant
        cmp #BIAS + 8
        bcs split
        jmp wideToFloat         ; under 1/2: the point lies before the first byte that counts

split:  pha
        and #<~BIAS
        lsr a
        lsr a
        lsr a
        tax                     ; the byte that holds the point
        lda wide-1,x
        sta octant
        pla
        and #7
        tay
        ora #BIAS
        pha                     ; the exponent from that byte on
        lda #$FF
        sta counter             ; becomes a mask of that byte's fraction
        lda wide,x
        jmp testBits
nextBit:
        asl a
        rol octant
        lsr counter
testBits:
        dey
        bpl nextBit

        stx wideStart
        lda octant
        lsr a
        bcc measured
        jsr complementWide
        ldx wideStart
measured:
        lda wide,x
        and counter
        sta wide,x
        pla
        jmp wideToFloat
.endproc

; Multiplies the size of an angle by 4/pi, exactly, using only those bytes of the constant that matter: earlier
; ones would add whole turns, and later ones too little. So a huge angle costs about as much as a small one.
; in:       left, a float; A = how many more bytes of the fraction are wanted than the usual 36 bits
; out:      wide up to wideEnd, its first byte 0; A = its exponent, as a fraction
; clobbers: X, Y, scratch
.proc timesFourOverPi
        USUAL_BITS = 36
        ; With this exponent, the constant's first byte gives multiples of 8 octants from the mantissa's last bit.
        WHOLE_TURNS = BIAS + 32 + 8 + 2

        sta counter
        ldy #0
        lda left+EXPONENT
skipByte:
        cmp #WHOLE_TURNS
        bcc haveStart
        sbc #8
        iny
        bne skipByte            ; always
haveStart:
        adc #1 + 8              ; the constant is halved, and follows a zero byte
        pha
        sec
        sbc #BIAS + 8
        bcs haveWholeBits
        lda #0
haveWholeBits:
        clc
        adc #8 + USUAL_BITS
        lsr a
        lsr a
        lsr a
        clc
        adc counter
        sta counter             ; the index of the last byte

        ldx #0
        stx wide
nextByte:
        lda twoOverPi,y
        iny
        inx
        sta wide,x
        cpx counter
        bne nextByte
        jsr multiplyWide
        pla
        rts
.endproc

.segment "RODATA"

; The first 208 bits of 2/pi
twoOverPi:
        .byte $A2, $F9, $83, $6E, $4E, $44, $15, $29, $FC, $27, $57, $D1, $F5
        .byte $34, $DD, $C0, $DB, $62, $95, $99, $3C, $43, $90, $41, $FE, $51
