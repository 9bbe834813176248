; Lays a decimal's digits out in numberText.

.include "numbers/decimal.inc"

.segment "CODE"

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
