; SQR, exactly rounded. A root that is right in its first half is doubled in length by one division:
;
;   sqrt(s^2 + r) is about s + r / 2s, and at most one unit less
;
; So a search of the table of squares gives 8 bits, a division 16, and another 32.

.include "numbers/workspace.inc"

radicand = wide                 ; the mantissa, halved if the exponent is odd: five bytes
root     = right+MANTISSA       ; the divisor of both divisions
excess   = wide+FRACTION_SIZE   ; the radicand less the square of the root so far: three bytes, or four

.segment "CODE"

; in:       left
; out:      left = its square root, an integer if it can be
; clobbers: A, X, Y, right, scratch
; raises:   illegal quantity below 0
.proc squareRoot
        floatLeftOr done
        bit left+SIGN
        bpl isPositive
        jmp raiseIllegalQuantity
done:   rts
isPositive:
        ldx #0
        stx left+GUARD
        lsr a
        bcc isEven
        adc #0
        rotateDown FRACTION_SIZE, left+MANTISSA
isEven: adc #BIAS / 2           ; C clear: the guard byte had no last bit
        sta left+EXPONENT
        copyByLoop FRACTION_SIZE, left+MANTISSA, radicand
        jsr rootByte
        jsr rootWord
        lda excess
        ora excess+1
        ora excess+2
        ora radicand+4
        jne rootLong
        sta left+MANTISSA+2
        sta left+MANTISSA+3
        copyBytes 2, root, left+MANTISSA
        jmp narrow
.endproc

; Finds the root of the radicand's first two bytes, rounded down. The square of s is the quarter square of 2s.
; out:      the first byte of root; X = twice that, less 256
; clobbers: A, Y, counter
.proc rootByte
        ldx #0
        lda #TOP_BIT
nextBit:
        sta counter
        txa
        ora counter
        tay
        lda radicand+1
        cmp squaresLow+256,y
        lda radicand
        sbc squaresHigh+256,y
        bcc tooLarge
        tya
        tax
tooLarge:
        lda counter
        lsr a
        cmp #1
        bne nextBit
        txa
        ror a                   ; C set from the comparison
        sta root
        rts
.endproc

; Finds the root of the radicand's first four bytes, rounded down.
; in:       what rootByte leaves
; out:      two bytes of root, three of excess
; clobbers: A, X, Y, scratch
.proc rootWord
        sec
        lda radicand+1
        sbc squaresLow+256,x
        tay
        lda radicand
        sbc squaresHigh+256,x
        lsr a                   ; r / 2, so that s can be the divisor
        tya
        ror a
        tay
        lda radicand+2
        ror a
        sta product+3
        tya
        ldx #$FF
        cmp root
        bcs haveEstimate        ; the quotient would be 256
        ldx #3
        jsr divideByByte
        ldx product+3
haveEstimate:
        stx root+1
        lda root
        jsr squareWord
        sec
        subtractByLoop 3, radicand+1, product+1, excess
        tay
        bpl done

        dec root+1              ; one too many. s^2 = (s + 1)^2 - (2s + 1)
        sec
        lda root+1
        rol a
        sta product+2
        lda root
        rol a
        sta product+1
        clc
        addBytes 2, excess+1, product+1, excess+1
        lda excess
        adc #1                  ; the top bit of the root, doubled
        sta excess
done:   rts
.endproc

; Finds the last 16 bits of the root, q, and rounds. What is then left of the radicand is D = 2^17 u - q^2, where
; u is the division's remainder; the nearest root is one more than S if D > S, and one less if D <= -S.
; in:       what rootWord leaves
; out:      the mantissa of left
; clobbers: A, X, Y, scratch
.proc rootLong
        lda excess
        lsr a
        lda excess+1
        ror a
        tay
        lda excess+2
        ror a
        sta left+MANTISSA+1
        lda radicand+4
        ror a
        sta product+2
        lda #0
        sta product+3
        lda left+MANTISSA+1
        cmp root+1
        tya
        sbc root
        jcs almostNextRoot
        tya
        ldx #2
        jsr divideByWord

        asl left+MANTISSA+1
        rol a
        sta excess
        copyBytes 1, left+MANTISSA+1, excess+1
        lda #0
        sta excess+2
        sta excess+3
        rol a
        pha                     ; the 33rd bit of 2^17 u
        copyBytes 2, root, left+MANTISSA
        ldx product+3
        stx left+MANTISSA+3
        lda product+2
        sta left+MANTISSA+2
        jsr squareWord
        clc                     ; D - 1, which turns both tests into carries
        subtractByLoop MANTISSA_SIZE, excess, product, product
        pla
        sbc #0
        bmi perhapsLess
        bne more
        subtractByLoop MANTISSA_SIZE, product, left+MANTISSA, product   ; C set: nothing was borrowed
        bcs more
done:   rts
more:   jmp roundUp
perhapsLess:
        addByLoop MANTISSA_SIZE, product, left+MANTISSA, product        ; C clear from the borrow
        bcs done
        lda left+MANTISSA+3     ; q is not 0, or D would not be negative
        bne noBorrow
        dec left+MANTISSA+2
noBorrow:
        dec left+MANTISSA+3
        rts
.endproc

; Finishes a root whose excess is 2s, the most it can be, so that q would be 2^16. The root falls short of s + 1 by
; just over half a unit or more; but by less than half if the radicand has a 33rd bit.
; in:       root, radicand
; out:      the mantissa of left
; clobbers: A
.proc almostNextRoot
        copyBytes 2, root, left+MANTISSA
        lda #$FF
        sta left+MANTISSA+2
        sta left+MANTISSA+3
        bit radicand+4
        jmi roundUp
        rts
.endproc

; in:       A = high byte, X = low byte
; out:      four bytes of product, their square
; clobbers: A, X, Y, scratch
.proc squareWord
        high = highs

        sta high
        tay
        jsr multiplyBytes
        sty product
        sta product+1
        txa
        tay
        jsr multiplyBytes
        sty product+2
        sta product+3
        txa
        ldy high
        jsr multiplyBytes
        asl a
        tax
        tya
        rol a
        tay
        bcc doubled
        inc product
        clc
doubled:
        txa
        adc product+2
        sta product+2
        tya
        adc product+1
        sta product+1
        bcc done
        inc product
done:   rts
.endproc
