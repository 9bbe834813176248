; A number as PRINT and STR$ write it: eight digits at most, with no padding.

.include "dialects/sinclair/sinclair.inc"

SIGNIFICANT_DIGITS = 8
LOWEST_PLAIN       = -4         ; the decimal exponent of .00001

.segment "CODE"

; in:       left
; out:      numberText, in ASCII; X = its length
; clobbers: A, Y, left, the arithmetic's scratch
.proc formatNumber
        spend NUMBER_TIME
        lda left+EXPONENT
        beq signed
        jsr narrow
signed: ldx #0
        loadSign left
        bpl unsigned
        append '-'
unsigned:
        lda left+EXPONENT
        jeq writeInteger
        txa
        pha
        lda #SIGNIFICANT_DIGITS
        jsr toDigits
        pla
        tax
        ldy firstDigit
        lda decimalExponent
        beq fromTenth
        cmp #PLAIN_DIGITS + 1
        jcc writePlain
        cmp #<LOWEST_PLAIN
        bcc writeScientific
        append '.'
zero:   append '0'
        inc decimalExponent
        bne zero
        jmp writeDigitsLeft
fromTenth:
        append '0'
        jmp writeFraction
.endproc

; Writes one digit, any fraction, and the exponent. Registers as for writePlain.
.proc writeScientific
        lda #1
        jsr writePlain
        append 'E'
        lda #0
        ldy decimalExponent
        dey                     ; the point has moved one place
        sty left+INTEGER
        bmi negative
        sta left+INTEGER+1
        append '+'
        jmp writeInteger
negative:
        lda #$FF
        sta left+INTEGER+1
        append '-'
        jmp writeInteger
.endproc

; STR$
; raises:   out of memory
.proc numberToString
        jsr formatNumber
        txa
        pha
        jsr emptyString
        pla
        pha
        ldx #0
        jsr newBody
        copyWord stringsStart, stringAddress
        pla
        sta stringLength
        tay
next:   lda numberText-1,y
        jsr codeOfAscii
        dey
        sta (stringAddress),y
        cpy #0
        bne next
        rts
.endproc
