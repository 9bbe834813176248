; A program's own seed for RND.

.include "numbers/workspace.inc"

.segment "CODE"

; RND of a negative number.
; in:       left, not zero
; out:      left = the first number of the sequence
; clobbers: A, X, Y
.proc reseedRandom
        lda left+EXPONENT
        bne isFloat
        jsr floatLeft
isFloat:
        jmp seedFromFloat
.endproc
