; Addition and subtraction.

.include "numbers/workspace.inc"

NEGLIGIBLE = 34                 ; an operand this many places below the other cannot change it

; Shifts the mantissa of the smaller operand down by A places, from 1 up, and on into left's guard byte.
; Ones that pass the guard byte set its lowest bit, so that a subtraction still borrows for them.
; Clobbers A, X, Y.
.macro alignSmaller number
        .local nextBit, bytes, nextByte, nothingLost, aligned
        tay
        and #7
        beq bytes
        tax
        lda #0
nextBit:
        lsr number+MANTISSA
        rotateDown 3, number+MANTISSA+1
        ror a
        dex
        bne nextBit
bytes:  sta left+GUARD
        cpy #8
        bcc aligned
nextByte:
        lda number+MANTISSA+3
        ldx left+GUARD
        beq nothingLost
        ora #1
nothingLost:
        sta left+GUARD
        .repeat 3, byte
        lda number+MANTISSA+2-byte
        sta number+MANTISSA+3-byte
        .endrepeat
        lda #0
        sta number+MANTISSA
        tya
        sbc #8                  ; C set from the comparison
        tay
        cpy #8
        bcs nextByte
aligned:
.endmacro

; Subtracts the smaller operand, as alignSmaller left it, and finishes the result.
.macro subtractSmaller larger, smaller
        sec
        lda #0
        sbc left+GUARD
        sta left+GUARD
        subtractBytes MANTISSA_SIZE, larger+MANTISSA, smaller+MANTISSA, left+MANTISSA
        jmi roundLeft
        jmp normalizeAndRound
.endmacro

.segment "CODE"

; Subtracts, as integers while the difference fits 16 bits.
; in:       left, right
; out:      left = left - right
; clobbers: A, X, Y, right
; raises:   overflow
.proc subtract
        unlessIntegers asFloats
        sec
        lda left+INTEGER
        sbc right+INTEGER
        tay                     ; held back: on overflow, left must be intact
        lda left+INTEGER+1
        sbc right+INTEGER+1
        bvs asFloats
        sty left+INTEGER
        sta left+INTEGER+1
done:   rts
asFloats:
        lda right+EXPONENT
        bne isFloat
        jsr floatAddend
        beq done
isFloat:
        lda right+SIGN
        eor #NEGATIVE
        sta right+SIGN
        jmp addFloat
.endproc

; Adds, as integers while the sum fits 16 bits.
; in:       left, right
; out:      left = left + right
; clobbers: A, X, Y, right
; raises:   overflow
.proc add
        unlessIntegers asFloats
        clc
        lda left+INTEGER
        adc right+INTEGER
        tay                     ; held back: on overflow, left must be intact
        lda left+INTEGER+1
        adc right+INTEGER+1
        bvs asFloats
        sty left+INTEGER
        sta left+INTEGER+1
done:   rts
asFloats:
        lda right+EXPONENT
        bne addFloat
        jsr floatAddend
        beq done
        fallInto addFloat
.endproc

; As add, where right is a float. It need not be normalized unless its exponent is the larger.
.proc addFloat
        floatLeftOr leftIsZero
        sec
        sbc right+EXPONENT
        bcc rightIsLarger
        bne addToLarger
        sta left+GUARD
        lda left+SIGN
        eor right+SIGN
        jpl addMantissas
        subtractBytes MANTISSA_SIZE, left+MANTISSA, right+MANTISSA, left+MANTISSA       ; C set: the exponents are equal
        bcs isPositive
        jsr negateMantissa
        lda right+SIGN
        sta left+SIGN
isPositive:
        jmp normalize           ; exact, so there is nothing to round
leftIsZero:
        jmp takeRight
rightIsLarger:
        jmp addToSmaller
.endproc

; As add, for floats, where left's exponent is A more than right's.
.proc addToLarger
        cmp #NEGLIGIBLE
        bcs done
        alignSmaller right
        lda left+SIGN
        eor right+SIGN
        bpl addMantissas
        subtractSmaller left, right
done:   rts
.endproc

; Adds the aligned mantissas of two floats of one sign, and rounds.
; in:       left, unrounded; right
; out:      left
; clobbers: A
; raises:   overflow
.proc addMantissas
        clc
        addBytes MANTISSA_SIZE, left+MANTISSA, right+MANTISSA, left+MANTISSA
        bcs carried
        bit left+GUARD
        bmi up
        rts
carried:
        rotateDown MANTISSA_SIZE, left+MANTISSA
        inc left+EXPONENT
        beq overflow
        bcs up
        rts
up:     jmp roundUp
overflow:
        jmp raiseOverflow
.endproc

; As add, for floats, where left's exponent is less than right's. A = their difference, negative; C clear.
.proc addToSmaller
        eor #$FF
        adc #1
        cmp #NEGLIGIBLE
        bcs takeRight
        alignSmaller left
        lda right+EXPONENT
        sta left+EXPONENT
        lda left+SIGN
        eor right+SIGN
        jpl addMantissas
        lda right+SIGN
        sta left+SIGN
        subtractSmaller right, left
.endproc

; Makes right the result.
; clobbers: A
.proc takeRight
        copyBytes ::NUMBER_SIZE, right, left
        rts
.endproc

; As floatRight, but a byte is shifted up no further than to left's exponent, whence it would only be shifted back.
.proc floatAddend
        ldy right+INTEGER+1
        jne floatRight
        sty right+SIGN
        sty right+MANTISSA+2
        sty right+MANTISSA+3
        ldx #BYTE_EXPONENT
        lda right+INTEGER
        beq done
        bmi store
        cpx left+EXPONENT
        bcc store
        beq store
nextBit:
        dex
        asl a
        bmi store
        cpx left+EXPONENT
        bne nextBit
store:  sta right+MANTISSA
        stx right+EXPONENT
        txa
done:   rts
.endproc
