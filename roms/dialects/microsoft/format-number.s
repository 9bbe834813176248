; A number as PRINT and STR$ write it: nine digits at most, plain from .01 to 999999999, otherwise with an E.

.include "numbers/decimal.inc"

.export formatNumber

SIGNIFICANT_DIGITS = 9
LOWEST_PLAIN       = -1         ; the decimal exponent of .01

; Appends a character to numberText at X. Clobbers A.
.macro append character
        lda #character
        sta numberText,x
        inx
.endmacro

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
        beq writeFraction
        cmp #SIGNIFICANT_DIGITS + 1
        bcc writePlain
        cmp #<LOWEST_PLAIN
        bne writeScientific
        append '.'
        append '0'
        bne writeDigitsLeft     ; always
.endproc

; Writes the digits with a point after the first A of them. Zeros make up a number that has fewer.
; in:       A, from 1 up; X = an index in numberText; Y = an index in digits
; out:      X = the index after the last character
; clobbers: A, Y, left
.proc writePlain
        placesLeft = left

        sta placesLeft
nextPlace:
        lda #'0'
        cpy digitsEnd
        bcs write
        ora digits,y
        iny
write:  sta numberText,x
        inx
        dec placesLeft
        bne nextPlace
        cpy digitsEnd
        bcc writeFraction
        rts
.endproc

; Writes a point and the digits from Y on, of which there is at least one. Registers as for writePlain.
.proc writeFraction
        append '.'
        fallInto writeDigitsLeft
.endproc

; Writes the digits from Y on, of which there is at least one. Registers as for writePlain.
.proc writeDigitsLeft
nextDigit:
        lda digits,y
        ora #'0'
        sta numberText,x
        inx
        iny
        cpy digitsEnd
        bne nextDigit
        rts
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
