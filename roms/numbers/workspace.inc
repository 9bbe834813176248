; What the files of this folder share among themselves: scratch, helpers and idioms.
;
; "scratch" in a contract means any variable of this folder but left, right and the state of RND.
;
; A fraction is five bytes, high first, with the point before them. The mantissa of left or right and the
; guard byte that follows it make one, and an "unrounded" number is a float whose guard byte counts.

.ifndef WORKSPACE_INC
WORKSPACE_INC = 1

.include "numbers/numbers.inc"

; Defined as text, since inside a .proc the assembler will not repeat by a symbol from outside
.define MANTISSA_SIZE 4
.define FRACTION_SIZE 5

GUARD          = MANTISSA + MANTISSA_SIZE
UNROUNDED_SIZE = GUARD + 1
WIDE_SIZE      = 44
TOP_BIT        = $80
NEGATIVE       = $80            ; in a sign

BIAS          = 128             ; the exponent of numbers from 1/2 up to 1
BYTE_EXPONENT = BIAS + 8        ; of the floats whose whole part just fills a byte,
WORD_EXPONENT = BIAS + 16       ; a word,
LONG_EXPONENT = BIAS + 32       ; or the mantissa

; Below this exponent, x^2 is too small to show: the sine, tangent and arctangent are x, and the cosine is 1.
TINY_ANGLE = BIAS - 16

.globalzp product, lows, highs, counter, wideStart, wideEnd
.globalzp sumLow, sumHigh, differenceLow, differenceHigh
.global wide, saved

.global squaresLow, squaresHigh
.global floatRight, setZero, setOne, copyLeftToRight, takeRight, saveLeft, restoreLeft
.global normalize, normalizeAndRound, roundLeft, roundUp, denormalize, scaleLeft, negateMantissa
.global multiplyByByte, formRow, multiplyFractions, squareFraction, takeProduct
.global divideByByte, divideByWord, divideFractions
.global multiplyWide, complementWide, firstInWide, wideToFloat, wideBits
.global binaryLogarithm, powerOfTwo
.global seedFromFloat
.global evaluatePolynomial, evenPolynomial, oddPolynomial
.globalzp SINE_TERMS, COSINE_TERMS, ARCTANGENT_TERMS, LOGARITHM_TERMS, EXPONENTIAL_TERMS

; Copies a few bytes without a loop. Clobbers A.
.macro copyBytes count, from, to
        .repeat count, byte
        lda from+byte
        sta to+byte
        .endrepeat
.endmacro

; Copies a few bytes by a loop, where size matters more than speed. Clobbers A, Y.
.macro copyByLoop count, from, to
        .local nextByte
        ldy #count - 1
nextByte:
        lda from,y
        sta to,y
        dey
        bpl nextByte
.endmacro

; Sets the bytes at `result` to first + second + C, all high byte first. Clobbers A.
.macro addBytes count, first, second, result
        .repeat count, byte
        lda first+count-1-byte
        adc second+count-1-byte
        sta result+count-1-byte
        .endrepeat
.endmacro

; Sets the bytes at `result` to first - second - borrow, all high byte first. Clobbers A.
.macro subtractBytes count, first, second, result
        .repeat count, byte
        lda first+count-1-byte
        sbc second+count-1-byte
        sta result+count-1-byte
        .endrepeat
.endmacro

; As addBytes, by a loop. Clobbers A, Y.
.macro addByLoop count, first, second, result
        .local nextByte
        ldy #count - 1
nextByte:
        lda first,y
        adc second,y
        sta result,y
        dey
        bpl nextByte
.endmacro

; As subtractBytes, by a loop. Clobbers A, Y.
.macro subtractByLoop count, first, second, result
        .local nextByte
        ldy #count - 1
nextByte:
        lda first,y
        sbc second,y
        sta result,y
        dey
        bpl nextByte
.endmacro

; Rotates bytes, high first, one place up through C.
.macro rotateUp count, bytes
        .repeat count, byte
        rol bytes+count-1-byte
        .endrepeat
.endmacro

; Rotates bytes, high first, one place down through C.
.macro rotateDown count, bytes
        .repeat count, byte
        ror bytes+byte
        .endrepeat
.endmacro

; Makes left a float, or branches if it is zero. Leaves its exponent in A. Clobbers X, Y.
.macro floatLeftOr ifZero
        .local isFloat
        lda left+EXPONENT
        bne isFloat
        jsr floatLeft
        beq ifZero
isFloat:
.endmacro

; The same for right.
.macro floatRightOr ifZero
        .local isFloat
        lda right+EXPONENT
        bne isFloat
        jsr floatRight
        beq ifZero
isFloat:
.endmacro

; Multiplies the unsigned bytes at `first` and `second`, by plain indexing: for a single product, that beats
; setting up the pointers below. Leaves the low byte in `first` and the high in A. Clobbers X, Y.
.macro byteProduct first, second
        .local haveDistance, smallSum, haveHigh
        sec
        lda first
        sbc second
        bcs haveDistance
        eor #$FF
        adc #1                  ; C clear from the borrow
haveDistance:
        tax
        clc
        lda first
        adc second
        tay
        bcc smallSum
        lda squaresLow+256,y
        sbc squaresLow,x
        sta first
        lda squaresHigh+256,y
        bne haveHigh            ; always
smallSum:
        sec
        lda squaresLow,y
        sbc squaresLow,x
        sta first
        lda squaresHigh,y
haveHigh:
        sbc squaresHigh,x
.endmacro

; Multiplying by quarter squares (see squares.s) takes three steps.
; First, once in a routine: points at the tables' pages. Clobbers A.
.macro aimAtSquares
        lda #>squaresLow
        sta sumLow+1
        lda #>squaresHigh
        sta sumHigh+1
        lda #>(squaresLow - 256)
        sta differenceLow+1
        lda #>(squaresHigh - 256)
        sta differenceHigh+1
.endmacro

; Second: makes A the multiplier, which must not be 0. Needs C clear, and sets it. Clobbers A.
.macro setMultiplier
        sta sumLow
        sta sumHigh
        eor #$FF
        adc #1
        sta differenceLow
        sta differenceHigh
        sec
.endmacro

; Third: multiplies `factor`, leaving the low byte in `low` and the high in A. Needs C set, and leaves it so.
; Clobbers Y.
.macro timesMultiplier factor, low
        ldy factor
        lda (sumLow),y
        sbc (differenceLow),y
        sta low
        lda (sumHigh),y
        sbc (differenceHigh),y
.endmacro

.endif
