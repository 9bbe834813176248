; Numbers as decimal digits, for a dialect to read and lay out in its own way.
;
; A decimal is 0.ddd... times 10^decimalExponent. Its digits are values from 0 to 9, and the first is not 0.

.ifndef DECIMAL_INC
DECIMAL_INC = 1

.include "numbers/numbers.inc"

; No point halfway between two floats has more digits than this, so later ones cannot change a rounding.
MAX_DIGITS = 128

NUMBER_TEXT_SIZE = 16

; The index in `wide` of the first byte after the point, while digits are made or read
WIDE_POINT = 17

.global digits
.globalzp firstDigit            ; an index in digits,
.globalzp digitsEnd             ; and the one after the last digit
.global decimalExponent         ; signed, 16 bits
.global numberText

.global beginDigits, appendWholeDigit, appendFractionDigit, fromDigits
.global toDigits, writeInteger, splitPair
.global multiplyWideBy100, divideWideBy100

.global writePlain, writeFraction, writeDigitsLeft

; Appends a character to numberText at X. Clobbers A.
.macro append character
        lda #character
        sta numberText,x
        inx
.endmacro

.endif
