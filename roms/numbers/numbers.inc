; Numbers: five-byte floats, with 16-bit integers as a faster form that no program can tell apart.
;
; Packed, in a variable or an array element:
;   float    exponent (bias 128, never 0), then the mantissa, high byte first, its top bit replaced by the sign
;   integer  0, low byte, high byte, and two bytes that mean nothing. So zeroed memory is the number 0
; Zero is always an integer. Any other whole number may have either form.

.ifndef NUMBERS_INC
NUMBERS_INC = 1

.include "system/system.inc"

PACKED_SIZE = 5

; Unpacked, in `left` and `right`
EXPONENT    = 0                 ; 0 marks an integer
SIGN        = 1                 ; of a float: bit 7 alone counts
MANTISSA    = 2                 ; of a float: four bytes, high first, top bit set
INTEGER     = 2                 ; of an integer: two's complement, low first
NUMBER_SIZE = 6

; What `compare` returns. One bit each, so that a relation is a mask.
GREATER = 1
EQUAL   = 2
LESS    = 4

.globalzp left                  ; the first operand, then the result
.globalzp right                 ; the second operand

; left = left (operator) right
.global add, subtract, multiply, divide, power, bitwiseAnd, bitwiseOr
.global compare

; left = function(left)
.global negate, bitwiseNot, absolute, signum, floor
.global squareRoot, logarithm, exponential, sine, cosine, tangent, arctangent

; Conversions of left. Each `to` rounds down.
.global toInteger, toByte, toAddress, fromUnsigned
.global narrow                  ; only changes its form
.global floatLeft               ; likewise

; A times Y, for subscripts
.global multiplyBytes

; RND's generator
.global takeNewSeed, seedRandom, reseedRandom, nextRandom, lastRandom, randomState

; Supplied from above. They do not return.
.global raiseOverflow, raiseIllegalQuantity, raiseDivisionByZero

; Branches unless both operands are integers. Clobbers A.
.macro unlessIntegers target
        lda left+EXPONENT
        ora right+EXPONENT
        bne target
.endmacro

.endif
