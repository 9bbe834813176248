; Division, a bit at a time, with a remainder only as long as the divisor: one byte, two or four.

.include "numbers/workspace.inc"

divisor   = right+MANTISSA
remainder = left+MANTISSA       ; its top byte is held in A

.segment "CODE"

; Divides. A whole quotient of integers is an integer.
; in:       left, right
; out:      left = left / right
; clobbers: A, X, Y, right, scratch
; raises:   overflow, division by zero
.proc divide
        unlessIntegers asFloats
        jsr floatRight
        beq byZero
        jsr floatLeft
        beq done
        jsr divideFloats
        jmp narrow
byZero: jmp raiseDivisionByZero
done:   rts
asFloats:
        floatRightOr byZero
        floatLeftOr done
        fallInto divideFloats
.endproc

; As divide, for two floats. The first bit of the quotient is found here, and then the 32 that follow it.
.proc divideFloats
        lda left+SIGN
        eor right+SIGN
        sta left+SIGN
        lda divisor+1
        ora divisor+2
        ora divisor+3
        bne firstBit
        lda divisor
        cmp #TOP_BIT
        beq subtractExponents   ; a power of two; C set, since no mantissa is less
firstBit:
        sec
        subtractBytes MANTISSA_SIZE, remainder, divisor, product
        php
        bcs haveRemainder
        addBytes MANTISSA_SIZE, product, remainder, product     ; it goes into twice the dividend
haveRemainder:
        jsr divideRemainder
        sec
        .repeat MANTISSA_SIZE, byte
        lda product+byte
        ror a
        sta left+MANTISSA+byte
        .endrepeat
        bcc rounded
        jsr roundUp             ; no quotient is near enough to a power of two for this to reach the exponent
rounded:
        plp
        fallInto subtractExponents
.endproc

; Gives a quotient its exponent.
; in:       left, with the quotient's mantissa; right's exponent; C clear if the dividend was doubled
; out:      left
; clobbers: A
; raises:   overflow
.proc subtractExponents
        lda left+EXPONENT
        sbc right+EXPONENT
        bcs large
        adc #BIAS + 1
        bcc underflow
        beq underflow
store:  sta left+EXPONENT
        rts
large:  adc #BIAS               ; C set: 1 more
        bcc store
        jmp raiseOverflow
underflow:
        jmp setZero
.endproc

; Finds 32 bits of a quotient that is less than 1.
; in:       four bytes of product, the dividend; right's mantissa
; out:      four bytes of product
; clobbers: A, X, Y, left's mantissa, scratch
.proc divideRemainder
        ldx #0
        lda divisor+2
        ora divisor+3
        bne byLong
        ldy product
        lda divisor+1
        bne byWord
        copyBytes 3, product+1, product
        stx product+3
        tya
        jmp divideByByte
byWord: copyBytes 1, product+1, remainder+1
        copyBytes 2, product+2, product
        stx product+2
        stx product+3
        tya
        jmp divideByWord
byLong: copyBytes 3, product+1, remainder+1
        lda product
        fallInto divideByLong
.endproc

; Divides by all four bytes of right's mantissa.
; in:       A and the last three bytes of left's mantissa: a remainder, less than the divisor; X = 0
; out:      four bytes of product
; clobbers: A, X, Y, left's mantissa, counter
.proc divideByLong
nextByte:
        ldy #1                  ; the byte is full when this bit comes out
        sty counter
nextBit:
        asl remainder+3
        rotateUp 2, remainder+1
        rol a
        bcs fits
        cmp divisor
        bcc record
        beq closeCall
fits:   tay
        subtractBytes 3, remainder+1, divisor+1, remainder+1
        tya
        sbc divisor
        sec
record: rol counter
        bcc nextBit
        ldy counter
        sty product,x
        inx
        cpx #MANTISSA_SIZE
        bne nextByte
        rts
closeCall:
        .repeat 3, byte
        ldy remainder+1+byte
        cpy divisor+1+byte
        bcc record
        bne fits
        .endrepeat
        beq fits                ; always
.endproc

; Divides by the first two bytes of right's mantissa, in place.
; in:       A and the second byte of left's mantissa: a remainder, less than the divisor;
;           the rest of the dividend in product, from index X to 3
; out:      the quotient in those bytes of product; the remainder where it was
; clobbers: X, Y, scratch
.proc divideByWord
        bits = lows             ; the dividend's leave at the top as the quotient's enter

nextByte:
        ldy product,x
        sty bits
        bne divideByte
        ldy remainder+1
        bne divideByte
        tay
        beq byteDone            ; 0 into 0
divideByte:
        stx counter
        ldx #8 / 2
        asl bits
nextBits:
        .repeat 2
        .scope
        rol remainder+1
        rol a
        bcs fits
        cmp divisor
        bcc record
        bne fits
        ldy remainder+1
        cpy divisor+1
        bcc record
fits:   tay
        lda remainder+1
        sbc divisor+1
        sta remainder+1
        tya
        sbc divisor
        sec
record: rol bits
        .endscope
        .endrepeat
        dex
        bne nextBits
        ldx counter
        ldy bits
        sty product,x
byteDone:
        inx
        cpx #MANTISSA_SIZE
        bne nextByte
        rts
.endproc

; Divides by the first byte of right's mantissa, in place.
; in:       A = a remainder, less than the divisor; the rest of the dividend in product, from index X to 3
; out:      the quotient in those bytes of product; A = the remainder
; clobbers: X, Y
.proc divideByByte
nextByte:
        tay
        bne divideByte
        ldy product,x
        beq byteDone            ; 0 into 0
divideByte:
        asl product,x
        ldy #8 / 4
nextBits:
        .repeat 4
        .scope
        rol a
        bcs fits
        cmp divisor
        bcc record
fits:   sbc divisor
        sec
record: rol product,x
        .endscope
        .endrepeat
        dey
        bne nextBits
byteDone:
        inx
        cpx #MANTISSA_SIZE
        bne nextByte
        rts
.endproc
