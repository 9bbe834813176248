; ATN. From 1/16 to 16 a table gives the angle of a nearby point c, and a short series the rest:
;
;   atan(x) = atan(c) + atan(u),   where u = (x - c) / (1 + x c)
;
; Above that range c is infinite, so u = -1/x; below it c is 0. Where u is a quotient it is under an eighth of
; the result, so plain floats are precise enough for it.

.include "numbers/workspace.inc"

FIRST_EXPONENT    = BIAS - 3
OCTAVES           = 8
POINTS_PER_OCTAVE = 4
POINT_BITS        = $E0         ; of a mantissa's first byte, those that pick a point,
MIDDLE_BIT        = $10         ; and the one that puts it in the middle of its range
SERIES_EXPONENT   = BIAS - 3    ; the series takes 8u as a fraction
ANGLE_EXPONENT    = BIAS + 1    ; the table holds half angles

.segment "BSS"
denominator:    .res NUMBER_SIZE

.segment "CODE"

; in:       left
; out:      left = its arctangent, in radians
; clobbers: A, X, Y, right, scratch
.proc arctangent
        floatLeftOr done
        cmp #TINY_ANGLE
        bcc done
        cmp #FIRST_EXPONENT
        bcs byTable
        jsr arctangentSeries
        jmp roundLeft
done:   rts

byTable:
        lda left+SIGN
        pha
        lsr left+SIGN
        jsr tangentFromPoint
        pha
        jsr arctangentSeries
        pla
        jsr addTableAngle
        pla
        sta left+SIGN
        jmp normalizeAndRound
.endproc

; in:       left = u, of size 1/16 at most
; out:      left = atan(u), unrounded
; clobbers: A, X, Y, right, scratch
.proc arctangentSeries
        lda left+EXPONENT
        jeq setZero             ; which clears its fraction too
        lda #0
        sta left+GUARD
        lda #SERIES_EXPONENT
        ldx #ARCTANGENT_TERMS
        jmp oddPolynomial
.endproc

; in:       left = x, a float of at least 1/16
; out:      left = u; A = the number of the point c
; clobbers: X, Y, right, scratch
.proc tangentFromPoint
        lda left+EXPONENT
        cmp #FIRST_EXPONENT + OCTAVES
        bcc nearPoint
        jsr copyLeftToRight
        jsr setOne
        jsr negate
        jsr divide
        lda #OCTAVES * POINTS_PER_OCTAVE
        rts

nearPoint:
        jsr saveLeft
        jsr pointToRight
        jsr multiply
        jsr copyLeftToRight
        jsr setOne
        jsr add
        copyByLoop NUMBER_SIZE, left, denominator
        jsr restoreLeft
        jsr pointToRight
        jsr subtract
        copyByLoop NUMBER_SIZE, denominator, right
        jsr divide

        lda saved+EXPONENT
        sec
        sbc #FIRST_EXPONENT
        asl saved+MANTISSA
        .repeat 2
        asl saved+MANTISSA
        rol a
        .endrepeat
        rts
.endproc

; in:       left = x, a positive float
; out:      right = the point c for it
; clobbers: A
.proc pointToRight
        copyBytes 2, left, right        ; exponent and sign
        lda left+MANTISSA
        and #POINT_BITS
        ora #MIDDLE_BIT
        sta right+MANTISSA
        lda #0
        sta right+MANTISSA+1
        sta right+MANTISSA+2
        sta right+MANTISSA+3
        rts
.endproc

; in:       left, unrounded; A = the number of a point
; out:      left = the size of the sum with its angle, unrounded and not normalized
; clobbers: A, X, Y, counter
.proc addTableAngle
        sta counter
        asl a
        asl a
        adc counter
        adc #FRACTION_SIZE - 1
        tay
        lda #ANGLE_EXPONENT
        jsr denormalize
        lda #0
        asl left+SIGN           ; to subtract, add the inverted bits and 1
        bcc haveFlip
        lda #$FF
haveFlip:
        sta counter
        ldx #FRACTION_SIZE - 1
nextByte:
        lda left+MANTISSA,x
        eor counter
        adc tableAngles,y
        sta left+MANTISSA,x
        dey
        dex
        bpl nextByte
        rts
.endproc

.segment "RODATA"

; atan(c) / 2, for c = 9/16, 11/16, 13/16 and 15/16 times each power of two from 1/8 to 16; then pi/4
tableAngles:
        .byte $08, $FC, $36, $DF, $84,  $0A, $F9, $19, $27, $E9
        .byte $0C, $F4, $A0, $A9, $E8,  $0E, $EE, $90, $B8, $0F
        .byte $11, $E1, $FA, $FB, $04,  $15, $C9, $81, $1E, $3F
        .byte $19, $A6, $A8, $E9, $6D,  $1D, $77, $D5, $DF, $20
        .byte $23, $17, $EB, $46, $18,  $2A, $61, $5B, $32, $A4
        .byte $31, $64, $9A, $72, $94,  $38, $1B, $69, $92, $9E
        .byte $41, $95, $FA, $53, $6D,  $4D, $17, $C0, $73, $39
        .byte $57, $56, $26, $1C, $5A,  $60, $67, $42, $DC, $56
        .byte $6C, $0D, $3C, $E1, $92,  $78, $93, $75, $13, $21
        .byte $82, $73, $39, $3B, $D0,  $8A, $58, $EE, $AF, $C8
        .byte $93, $87, $7A, $AD, $2A,  $9C, $6B, $53, $67, $0A
        .byte $A2, $DA, $A4, $1B, $9B,  $A7, $B4, $6F, $53, $39
        .byte $AD, $12, $82, $90, $8A,  $B2, $0A, $6A, $20, $4A
        .byte $B5, $85, $D7, $41, $86,  $B8, $18, $67, $CA, $02
        .byte $BA, $E5, $D6, $95, $20,  $BD, $75, $1C, $60, $D6
        .byte $BF, $3C, $31, $55, $01,  $C0, $8A, $8C, $66, $F2
        .byte $C9, $0F, $DA, $A2, $21
