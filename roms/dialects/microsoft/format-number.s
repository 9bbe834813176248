; A number as PRINT and STR$ write it: nine digits at most, plain from .01 to 999999999, otherwise with an E.

.include "dialects/microsoft/microsoft.inc"

SIGNIFICANT_DIGITS = 9
LOWEST_PLAIN       = -1         ; the decimal exponent of .01

.segment "CODE"

; in:       left
; out:      numberText: a space or a minus, then the number; X = its length
; clobbers: A, Y, left, the arithmetic's scratch
.proc formatNumber
        lda left+EXPONENT
        beq isInteger
        jsr narrow
        lda left+EXPONENT
        bne isFloat
isInteger:
        ldx #' '
        bit left+INTEGER+1
        bpl signInteger
        ldx #'-'
signInteger:
        stx numberText
        ldx #1
        jmp writeInteger

isFloat:
        ldx #' '
        bit left+SIGN
        bpl signFloat
        ldx #'-'
signFloat:
        stx numberText
        lda #SIGNIFICANT_DIGITS
        jsr toDigits
        ldx #1
        ldy firstDigit
        lda decimalExponent
        beq fraction
        cmp #SIGNIFICANT_DIGITS + 1
        bcc plain
        cmp #<LOWEST_PLAIN
        bne writeScientific
        append '.'
        append '0'
        jmp writeDigitsLeft
fraction:
        jmp writeFraction
plain:  jmp writePlain
.endproc

; Writes one digit, any fraction, and an exponent of two digits. Registers as for writePlain.
.proc writeScientific
        lda #1
        jsr writePlain
        append 'E'
        ldy decimalExponent
        dey                     ; the point has moved one place
        bmi negative
        append '+'
        bne size                ; always
negative:
        append '-'
        tya
        eor #$FF
        tay
        iny
size:   sty left+INTEGER
        cpy #10
        bcs twoDigits
        append '0'
twoDigits:
        lda #0
        sta left+INTEGER+1
        jmp writeInteger
.endproc
