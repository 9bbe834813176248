; What reading and printing share: the digits, and exact steps of two digits at a time in `wide`.

.include "numbers/workspace.inc"
.include "numbers/decimal.inc"

.segment "ZEROPAGE"
firstDigit:      .res 1
digitsEnd:       .res 1

.segment "BSS"
digits:          .res MAX_DIGITS
decimalExponent: .res 2

.segment "CODE"

; Multiplies a part of wide, perhaps an empty one, by 100.
; in:       wide from wideStart to wideEnd; A = a number to add to its last byte
; out:      those bytes; A = what overflowed them, with its flags
; clobbers: X, Y, lows
.proc multiplyWideBy100
        low   = lows
        carry = lows+1

        sta carry
        ldx wideEnd
        bne test                ; always
nextByte:
        dex
        ldy wide,x
        lda squaresLow+100,y    ; C set from the comparison
        sbc squaresLow-100,y
        sta low
        lda squaresHigh+100,y
        sbc squaresHigh-100,y
        tay
        clc
        lda low
        adc carry
        sta wide,x
        bcc carried
        iny
carried:
        sty carry
test:   cpx wideStart
        bne nextByte
        lda carry
        rts
.endproc

; Divides a part of wide by 100.
; in:       wide from wideStart to wideEnd; A = a number under 100 that stands before its first byte
; out:      those bytes; A = the remainder
; clobbers: X, Y, lows
.proc divideWideBy100
        bits = lows             ; the dividend's leave at the top as the quotient's enter

        ldx wideStart
        bpl test                ; always
nextByte:
        ldy wide,x
        sty bits
        asl bits
        ldy #8 / 4
nextBits:
        .repeat 4
        .scope
        rol a
        cmp #100
        bcc record
        sbc #100
record: rol bits
        .endscope
        .endrepeat
        dey
        bne nextBits
        tay
        lda bits
        sta wide,x
        tya
        inx
test:   cpx wideEnd
        bne nextByte
        rts
.endproc
