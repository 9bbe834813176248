; Exponentials, as powers of two. With t = n + (j + v) / 32, where n and j are whole and v is a fraction,
;
;   2^t = 2^n * 2^(j/32) * 2^(v/32)
;
; which is an exponent, an entry in a table, and a short polynomial.

.include "numbers/workspace.inc"

TABLE_BITS    = 5
LOG_OF_E_SIZE = 6

; wide is between 2^-32 and 2^8, or zero. So beyond these exponents, the size of left makes no difference.
SURELY_TINY = BIAS - 60
SURELY_HUGE = BIAS + 48

.segment "CODE"

; EXP.
; in:       left
; out:      left = e^left
; clobbers: A, X, Y, right, scratch
; raises:   overflow
.proc exponential
        floatLeftOr isZero
        copyByLoop LOG_OF_E_SIZE, binaryLogOfE, wide
        ldx #LOG_OF_E_SIZE - 1
        bne powerOfTwo          ; always
isZero: jmp setOne
.endproc

; Raises 2 to the power of an exact product. A negative t is formed by inverting its bits.
; in:       left, a float; wide, with one byte before the point; X = the index of its last byte
; out:      left = 2^(left * wide)
; clobbers: A, X, Y, right, scratch
; raises:   overflow
.proc powerOfTwo
        point = right+EXPONENT  ; how many bits of wide lie before it, signed
        flip  = right+SIGN      ; $FF for a negative t, else 0

        jsr multiplyWide
        lda left+SIGN
        asl a
        lda #0
        bcc haveFlip
        lda #$FF
haveFlip:
        sta flip
        lda left+EXPONENT
        cmp #SURELY_TINY
        bcs notTiny
        lda #SURELY_TINY
notTiny:
        cmp #SURELY_HUGE
        bcc notHuge
        lda #SURELY_HUGE
notHuge:
        sec
        sbc #BIAS - 8
        sta point
        eor #BIAS
        ldx #0
        jsr firstInWide         ; t is under 2^16 if this says so, and otherwise at least 2^9
        cpy #0
        beq inRange
        cmp #BIAS + 16 + 1
        bcs outOfRange
inRange:
        lda point
        sec
        sbc #16
        jsr wideBits
        lda left+MANTISSA
        bne outOfRange
        lda left+MANTISSA+1     ; n
        eor flip
        pha
        lda left+MANTISSA+2     ; j, and three bits more
        eor flip
        pha

        lda point
        clc
        adc #TABLE_BITS
        jsr wideBits
        bit flip
        bpl haveFraction
        ldx #FRACTION_SIZE - 1
nextByte:
        lda left+MANTISSA,x
        eor flip
        sta left+MANTISSA,x
        dex
        bpl nextByte
haveFraction:
        lda #0
        ldx #EXPONENTIAL_TERMS
        jsr evaluatePolynomial
        pla
        jsr timesTablePower
        pla
        ldx flip
        jsr scaleLeft
        bcs overflow
        rts

outOfRange:
        bit flip
        bpl overflow
        jmp setZero
overflow:
        jmp raiseOverflow
.endproc

; in:       the fraction of right, half of a factor; the top five bits of A, j
; out:      left = the factor * 2^(j/32)
; clobbers: A, X, Y, scratch
.proc timesTablePower
        and #<($FF << (8 - TABLE_BITS))
        lsr a
        sta counter             ; 4j
        lsr a
        lsr a
        adc counter
        tax
        .repeat FRACTION_SIZE, byte
        lda tablePowers+byte,x
        sta left+MANTISSA+byte
        .endrepeat
        jsr multiplyFractions
        jsr takeProduct
        lda #BIAS + 2           ; both were halved
        sta left+EXPONENT
        lsr left+SIGN
        jmp normalizeAndRound
.endproc

.segment "RODATA"

; 1 / ln 2, with one byte before the point
binaryLogOfE:
        .byte $01, $71, $54, $76, $52, $B8

; 2^(j/32) / 2, for j from 0 to 31
tablePowers:
        .byte $80, $00, $00, $00, $00,  $82, $CD, $86, $98, $AC
        .byte $85, $AA, $C3, $67, $CC,  $88, $98, $0E, $80, $93
        .byte $8B, $95, $C1, $E3, $EB,  $8E, $A4, $39, $8B, $46
        .byte $91, $C3, $D3, $73, $AB,  $94, $F4, $EF, $A8, $FF
        .byte $98, $37, $F0, $51, $8E,  $9B, $8D, $39, $B9, $D5
        .byte $9E, $F5, $32, $60, $92,  $A2, $70, $43, $03, $0C
        .byte $A5, $FE, $D6, $A9, $B1,  $A9, $A1, $5A, $B4, $EA
        .byte $AD, $58, $3E, $EA, $43,  $B1, $23, $F5, $81, $D3
        .byte $B5, $04, $F3, $33, $FA,  $B8, $FB, $AF, $47, $63
        .byte $BD, $08, $A3, $9F, $58,  $C1, $2C, $4C, $CA, $66
        .byte $C5, $67, $2A, $11, $55,  $C9, $B9, $BD, $86, $6E
        .byte $CE, $24, $8C, $15, $20,  $D2, $A8, $1D, $91, $F1
        .byte $D7, $44, $FC, $CA, $D7,  $DB, $FB, $B7, $97, $DB
        .byte $E0, $CC, $DE, $EC, $2B,  $E5, $B9, $06, $E7, $7D
        .byte $EA, $C0, $C6, $E7, $DD,  $EF, $E4, $B9, $9B, $DD
        .byte $F5, $25, $7D, $15, $25,  $FA, $83, $B2, $DB, $72
