; Quarter squares, which turn a multiplication of bytes into a subtraction:
;
;   a * b = (a + b)^2 / 4 - (a - b)^2 / 4
;
; Sum and difference are both odd or both even, so the quarters that the tables drop cancel.

.include "numbers/workspace.inc"

.segment "TABLES"
.align 256

; Entry n is n^2 / 4, from n = -256 to 511. A pointer offset by a, or by -a, turns the index b into a + b or b - a.
        .repeat 256, n
        .byte <((n - 256) * (n - 256) / 4)
        .endrepeat
squaresLow:
        .repeat 512, n
        .byte <(n * n / 4)
        .endrepeat

        .repeat 256, n
        .byte >((n - 256) * (n - 256) / 4)
        .endrepeat
squaresHigh:
        .repeat 512, n
        .byte >(n * n / 4)
        .endrepeat

.segment "CODE"

; Multiplies two unsigned bytes.
; in:       A, Y
; out:      A = low byte, Y = high byte
; clobbers: lows
.proc multiplyBytes
        first   = lows
        second  = lows+1
        callerX = lows+2

        stx callerX
        sta first
        sty second
        byteProduct first, second
        tay
        lda first
        ldx callerX
        rts
.endproc
