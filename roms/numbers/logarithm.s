; Logarithms. The mantissa m is multiplied by a byte r that brings it close to 64, and then
;
;   log2(m) = log2(128 / r) - 1 + log2(1 + z),   where 1 + z = m r / 64 and |z| < 0.01
;
; with the first term from a table and the last from a short series. On both sides of 1 the other terms cancel
; exactly and z itself is exact, so small logarithms keep their precision.

.include "numbers/workspace.inc"

ENTRY_SIZE    = 6
LOWEST_FACTOR = 64
SERIES_WHOLE  = 5               ; the series for 4 log2(1 + z) / z stays near 5.77

entry = sumLow                  ; a near pointer, free between multiplications

.segment "CODE"

; LOG.
; in:       left
; out:      left = its natural logarithm
; clobbers: A, X, Y, right, scratch
; raises:   illegal quantity unless left is above 0
.proc logarithm
        floatLeftOr notPositive
        bit left+SIGN
        bmi notPositive
        jsr binaryLogarithm
        ldx #0
        lda #BYTE_EXPONENT
        jsr wideToFloat
        lda left+EXPONENT
        beq done
        copyByLoop FRACTION_SIZE, logOfTwo, right+MANTISSA
        jsr multiplyFractions
        jsr takeProduct
        jmp normalizeAndRound
notPositive:
        jmp raiseIllegalQuantity
done:   rts
.endproc

; Finds log2 of a float's size, good to 39 bits of its own size and to 45 after the point.
; in:       left, a float
; out:      wide up to wideEnd, with one byte before the point; its sign in left's
; clobbers: A, X, Y, left, right, scratch
.proc binaryLogarithm
        ldx left+MANTISSA
        lda reciprocals-TOP_BIT,x
        pha
        jsr multiplyByByte      ; 64 (1 + z), so the bytes after the first are 64z, in two's complement
        copyBytes MANTISSA_SIZE, product+1, left+MANTISSA
        lda #0
        sta left+GUARD
        sta wide
        sec
        lda product
        sbc #LOWEST_FACTOR
        sta left+SIGN           ; $FF or 0
        bpl haveSize
        jsr negateMantissa
haveSize:
        lda left+SIGN
        eor #$FF                ; the series is in -z
        ldx #LOGARITHM_TERMS
        jsr evaluatePolynomial
        lda #SERIES_WHOLE
        sta wide+1
        copyByLoop FRACTION_SIZE, right+MANTISSA, wide+2
        ldx #1 + FRACTION_SIZE
        jsr multiplyWide
        bit left+SIGN
        bpl haveSeries
        ldx #0
        jsr complementWide
haveSeries:
        pla
        fallInto addTableLogarithm
.endproc

; Adds the rest of a logarithm to the part that the series gave.
; in:       wide, in two's complement; A = the factor r; left's exponent
; out:      wide, the size of the sum; its sign in left's
; clobbers: A, X, Y, scratch
.proc addTableLogarithm
        sec
        sbc #LOWEST_FACTOR
        bne wholePartKnown
        inc wide                ; this entry alone has a whole part
wholePartKnown:
        sta entry
        asl a
        adc entry
        asl a
        ldx #>logarithms
        bcc inFirstPage
        inx
        clc
inFirstPage:
        .assert ENTRY_SIZE = 6, error, "the index was multiplied by 6"
        adc #<logarithms
        sta entry
        txa
        adc #0
        sta entry+1

        ldy #ENTRY_SIZE - 1
nextByte:
        lda (entry),y           ; C clear at first, from the address
        adc wide+1,y
        sta wide+1,y
        dey
        bpl nextByte
        lda left+EXPONENT
        adc wide
        sec
        sbc #BIAS + 1
        sta wide
        sta left+SIGN
        bpl done
        ldx #0
        jmp complementWide
done:   rts
.endproc

.segment "RODATA"

logOfTwo:
        .byte $B1, $72, $17, $F7, $D2

; For each first byte of a mantissa, the r that suits the middle of its range. The first must be 128, for z to
; be m - 1 just above 1.
reciprocals:
        .byte 128
        .repeat 127, n
        .byte (64 * 1024 / (2 * (129 + n) + 1) + 1) / 2
        .endrepeat

; The fraction of log2(128 / r), for r from 64 to 128.
logarithms:
        .byte $00, $00, $00, $00, $00, $00,  $FA, $46, $1A, $5E, $8F, $4B
        .byte $F4, $A2, $96, $45, $38, $81,  $EF, $14, $C7, $60, $5D, $60
        .byte $E9, $9C, $09, $05, $36, $ED,  $E4, $37, $BD, $BF, $52, $54
        .byte $DE, $E7, $4E, $E6, $4B, $0C,  $D9, $AA, $2C, $3B, $0E, $A4
        .byte $D4, $7F, $CB, $8C, $08, $53,  $CF, $67, $A8, $5F, $A1, $F9
        .byte $CA, $61, $43, $A4, $96, $27,  $C5, $6C, $23, $67, $9B, $4D
        .byte $C0, $87, $D2, $8D, $FB, $30,  $BB, $B3, $E0, $94, $B3, $D2
        .byte $B6, $EF, $E1, $53, $C7, $E3,  $B2, $3B, $6C, $C5, $6C, $C8
        .byte $AD, $96, $1E, $D0, $CB, $92,  $A8, $FF, $97, $18, $10, $A6
        .byte $A4, $77, $78, $C9, $8B, $CD,  $9F, $FD, $6A, $73, $A7, $8F
        .byte $9B, $91, $15, $DB, $83, $A4,  $97, $32, $27, $D6, $02, $7F
        .byte $92, $E0, $50, $23, $1D, $F5,  $8E, $9B, $41, $4B, $5A, $93
        .byte $8A, $62, $B0, $7F, $34, $58,  $86, $36, $55, $78, $62, $AD
        .byte $82, $15, $EA, $5C, $D3, $E5,  $7E, $01, $2B, $A3, $43, $34
        .byte $79, $F7, $D7, $F9, $4E, $2B,  $75, $F9, $B0, $2A, $F0, $D6
        .byte $72, $06, $77, $0B, $51, $80,  $6E, $1D, $F1, $5E, $C6, $C2
        .byte $6A, $3F, $E5, $C6, $04, $29,  $66, $6C, $1C, $AA, $5B, $1B
        .byte $62, $A2, $60, $2A, $FE, $F5,  $5E, $E2, $7C, $0B, $3C, $AB
        .byte $5B, $2C, $3D, $A1, $97, $24,  $57, $7F, $73, $C7, $BA, $B8
        .byte $53, $DB, $EE, $CB, $3B, $16,  $50, $41, $80, $5F, $0F, $B3
        .byte $4C, $AF, $FB, $8D, $C3, $BA,  $49, $27, $34, $AC, $4F, $36
        .byte $45, $A7, $01, $4D, $8F, $C5,  $42, $2F, $38, $36, $57, $E9
        .byte $3E, $BF, $B1, $52, $0C, $7C,  $3B, $58, $45, $A7, $C8, $84
        .byte $37, $F8, $CF, $4F, $FF, $EA,  $34, $A1, $29, $6A, $9A, $50
        .byte $31, $51, $30, $15, $7F, $7A,  $2E, $08, $C0, $63, $8F, $3F
        .byte $2A, $C7, $B8, $53, $FF, $59,  $27, $8D, $F6, $CA, $19, $BD
        .byte $24, $5B, $5B, $85, $56, $69,  $21, $2F, $C7, $19, $CC, $0D
        .byte $1E, $0B, $1A, $E8, $F2, $FD,  $1A, $ED, $39, $1A, $B6, $67
        .byte $17, $D6, $04, $96, $CF, $BB,  $14, $C5, $60, $FE, $68, $B0
        .byte $11, $BB, $32, $A6, $00, $55,  $0E, $B7, $5E, $8F, $8F, $F6
        .byte $0B, $B9, $CA, $64, $EC, $AC,  $08, $C2, $5C, $72, $62, $B5
        .byte $05, $D0, $FB, $A1, $87, $CD,  $02, $E5, $8F, $74, $41, $EE
        .byte $00, $00, $00, $00, $00, $00
