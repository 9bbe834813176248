; Quarter squares, which turn a multiplication of bytes into a subtraction:
;
;   a * b = (a + b)^2 / 4 - (a - b)^2 / 4
;
; Sum and difference are both odd or both even, so the quarters that the tables drop cancel.

.include "numbers/workspace.inc"

.segment "TABLES"
.align 256

; Entry n is n^2 / 4.
squaresLow:
        .repeat 512, n
        .byte <(n * n / 4)
        .endrepeat
squaresHigh:
        .repeat 512, n
        .byte >(n * n / 4)
        .endrepeat

; Entry n is (n - 255)^2 / 4, so the index of a difference is a sum too: (255 - a) + b.
mirroredLow:
        .repeat 512, n
        .byte <((n - 255) * (n - 255) / 4)
        .endrepeat
mirroredHigh:
        .repeat 512, n
        .byte >((n - 255) * (n - 255) / 4)
        .endrepeat

.segment "CODE"

; Multiplies two unsigned bytes. For a single product, plain indexing beats setting up the pointers.
; in:       A, Y
; out:      A = low byte, Y = high byte
; clobbers: lows
.proc multiplyBytes
        first  = lows
        second = lows+1
        callerX = lows+2
        low    = lows+3

        stx callerX
        sta first
        sty second
        sec
        sbc second
        bcs haveDistance
        eor #$FF
        adc #1                  ; C clear from the borrow
haveDistance:
        tax
        tya
        clc
        adc first
        tay
        bcs largeSum
        sec
        lda squaresLow,y
        sbc squaresLow,x
        sta low
        lda squaresHigh,y
        sbc squaresHigh,x
        tay
        lda low
        ldx callerX
        rts
largeSum:
        lda squaresLow+256,y
        sbc squaresLow,x
        sta low
        lda squaresHigh+256,y
        sbc squaresHigh,x
        tay
        lda low
        ldx callerX
        rts
.endproc
