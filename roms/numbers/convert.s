; Between the two forms of a number, and from numbers to the bytes and addresses that statements want.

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

; Gives a small whole float the integer form, so that what is done with it next is fast.
; in:       left
; out:      left, of the same value
; clobbers: A, X, Y, counter
.proc narrow
        lda left+MANTISSA+2
        ora left+MANTISSA+3
        bne done
        ldx left+EXPONENT
        cpx #WORD_EXPONENT
        bcs done
        cpx #BIAS + 1
        bcc done
        lda fractionMasks-BIAS-1,x
        cpx #BYTE_EXPONENT + 1
        bcs pointInSecondByte
        and left+MANTISSA
        ora left+MANTISSA+1
        beq floor
done:   rts
pointInSecondByte:
        and left+MANTISSA+1
        beq floor
        rts
.endproc

; INT: rounds down.
; in:       left
; out:      left, an integer if it fits one
; clobbers: A, X, Y, counter
.proc floor
        ldx left+EXPONENT
        beq done
        bit left+SIGN
        bmi negative
        cpx #BYTE_EXPONENT + 1
        bcs overByte
        lda #0
        cpx #BIAS + 1
        bcc haveByte
        lda left+MANTISSA
        bne testByte            ; always
shiftByte:
        lsr a
        inx
testByte:
        cpx #BYTE_EXPONENT
        bne shiftByte
haveByte:
        sta left+INTEGER
        lda #0
        sta left+INTEGER+1
        sta left+EXPONENT
done:   rts

overByte:
        cpx #WORD_EXPONENT
        jcs floorLarge
        lda left+MANTISSA+1
shiftWord:
        lsr left+MANTISSA
        ror a
        inx
        cpx #WORD_EXPONENT
        bne shiftWord
        ldx left+MANTISSA
        sta left+INTEGER
        stx left+INTEGER+1
        lda #0
        sta left+EXPONENT
        rts

negative:
        jmp floorNegative
.endproc

; Rounds a negative float down: the complement of its whole part, plus 1 if it has no fraction.
; in:       left; X = its exponent
; out:      left, an integer if it fits one
; clobbers: A, X, Y, counter
.proc floorNegative
        cpx #WORD_EXPONENT
        bcs large
        lda #$FF
        tay
        cpx #BIAS + 1
        bcc store
        lda fractionMasks-BIAS-1,x
        cpx #BYTE_EXPONENT + 1
        bcs pointInSecondByte
        and left+MANTISSA
        ora left+MANTISSA+1
        jmp testFraction
pointInSecondByte:
        and left+MANTISSA+1
testFraction:
        ora left+MANTISSA+2
        ora left+MANTISSA+3
        sta counter             ; zero if whole
        lsr left+SIGN
        jsr floor
        lda #0
        cmp counter             ; a fraction borrows 1
        sbc left+INTEGER
        tay
        lda #0
        sbc left+INTEGER+1
store:  sty left+INTEGER
        sta left+INTEGER+1
        lda #0
        sta left+EXPONENT
        rts

large:  jsr floorLarge
        lda left+EXPONENT       ; of all that are left, -32768 alone fits an integer
        eor #WORD_EXPONENT
        ora left+MANTISSA+1
        tay
        bne done
        lda left+MANTISSA
        cmp #TOP_BIT
        beq store
done:   rts
.endproc

; Rounds down a float too large for an integer, by clearing its fraction.
; in:       left; X = its exponent, at least WORD_EXPONENT
; out:      left, a float
; clobbers: A, X, Y, counter
.proc floorLarge
        cpx #LONG_EXPONENT
        bcs done
        ldy left+MANTISSA+3
        lda #$FF                ; A and counter: a mask of the fraction in the last two bytes
        sta counter
shiftMask:
        cpx #WORD_EXPONENT
        beq haveMask
        lsr a
        ror counter
        dex
        bne shiftMask           ; always
haveMask:
        tax
        bit left+SIGN
        bpl clear
        and left+MANTISSA+2
        bne goDown
        tya
        and counter
        beq done
goDown: tya                     ; fill the fraction with ones, and one more step makes the next whole number
        ora counter
        sta left+MANTISSA+3
        txa
        ora left+MANTISSA+2
        sta left+MANTISSA+2
        jmp roundUp
clear:  eor #$FF
        and left+MANTISSA+2
        sta left+MANTISSA+2
        lda counter
        eor #$FF
        and left+MANTISSA+3
        sta left+MANTISSA+3
done:   rts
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

.segment "RODATA"

; For a float with 1 to 16 whole bits: the bits of its fraction, in the byte that holds its last whole bit.
fractionMasks:
        .repeat 16, bits
        .byte $7F >> (bits .mod 8)
        .endrepeat
