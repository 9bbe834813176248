; From integers to floats, and from numbers to the integers, bytes and addresses that statements want.

.include "numbers/workspace.inc"

; The body of floatLeft and floatRight.
.macro floatInteger number
        ldy #0
        lda number+INTEGER+1
        sta number+SIGN
        bne notByte
        lda number+INTEGER
        beq done
isByte: ldx #BYTE_EXPONENT
        cmp #$10
        bcs testByte
        ldx #BYTE_EXPONENT - 3  ; small numbers are the common ones: take their first steps at once
        asl a
        asl a
        asl a
shiftByte:
        dex
        asl a
testByte:
        ora #0
        bpl shiftByte
store:  sta number+MANTISSA
        sty number+MANTISSA+2
        sty number+MANTISSA+3
        stx number+EXPONENT
        txa
done:   rts

notByte:
        bpl isWord
        negateWord number+INTEGER
        bne isWord
        lda number+INTEGER
        bne isByte              ; always
isWord: ldx number+INTEGER
        stx number+MANTISSA+1
        ldx #WORD_EXPONENT
        ora #0
        bmi store
shiftWord:
        dex
        asl number+MANTISSA+1
        rol a
        bpl shiftWord
        bmi store               ; always
.endmacro
.assert INTEGER = MANTISSA, error, "a byte's zero high half must be the second byte of its mantissa"

.segment "CODE"

; Turns an integer into a float, unless it is zero.
; in:       left, an integer
; out:      left; A = its exponent; Z set for zero
; clobbers: X, Y
.proc floatLeft
        floatInteger left
.endproc

; The same for right.
.proc floatRight
        floatInteger right
.endproc

; in:       A = low byte, X = high byte
; out:      left, from 0 to 65535
; clobbers: A, X
.proc fromUnsigned
        cpx #TOP_BIT
        bcs tooLarge
        sta left+INTEGER
        stx left+INTEGER+1
        lda #0
        sta left+EXPONENT
        rts
tooLarge:
        stx left+MANTISSA
        sta left+MANTISSA+1
        lda #0
        sta left+MANTISSA+2
        sta left+MANTISSA+3
        sta left+SIGN
        lda #WORD_EXPONENT
        sta left+EXPONENT
        rts
.endproc

; in:       left
; out:      left, rounded down to an integer
; clobbers: A, X, Y, counter
; raises:   illegal quantity outside -32768 to 32767
.proc toInteger
        lda left+EXPONENT
        beq done
        jsr floor
        lda left+EXPONENT
        bne outOfRange
done:   rts
outOfRange:
        jmp raiseIllegalQuantity
.endproc

; in:       left
; out:      left, rounded down to an integer; A = the same, with its flags
; clobbers: X, Y, counter
; raises:   illegal quantity outside 0 to 255
.proc toByte
        lda left+EXPONENT
        beq isInteger
        jsr toInteger
isInteger:
        lda left+INTEGER+1
        bne outOfRange
        lda left+INTEGER
        rts
outOfRange:
        jmp raiseIllegalQuantity
.endproc

; in:       left
; out:      left, rounded down; A = its low byte, X = its high byte
; clobbers: Y, counter
; raises:   illegal quantity outside 0 to 65535
.proc toAddress
        lda left+EXPONENT
        bne isFloat
isInteger:
        ldx left+INTEGER+1
        bmi outOfRange
        lda left+INTEGER
        rts
isFloat:
        bit left+SIGN
        bmi outOfRange
        cmp #WORD_EXPONENT
        beq upperHalf
        bcs outOfRange
        jsr floor
        jmp isInteger
upperHalf:
        lda #0
        sta left+MANTISSA+2
        sta left+MANTISSA+3
        ldx left+MANTISSA
        lda left+MANTISSA+1
        rts
outOfRange:
        jmp raiseIllegalQuantity
.endproc
