; Unary minus, ABS and SGN.

.include "numbers/workspace.inc"

.segment "CODE"

; in:       left
; out:      left = |left|
; clobbers: A, X, Y
.proc absolute
        lda left+EXPONENT
        beq isInteger
        lsr left+SIGN
        rts
isInteger:
        bit left+INTEGER+1
        bmi negate
        rts
.endproc

; in:       left
; out:      left = -left
; clobbers: A, X, Y
.proc negate
        lda left+EXPONENT
        bne isFloat
        negateWord left+INTEGER
        bvs wasLowest
        rts
wasLowest:
        jsr floatLeft           ; -32768 is its own complement, and 32768 is no integer
isFloat:
        lda left+SIGN
        eor #NEGATIVE
        sta left+SIGN
        rts
.endproc

; in:       left
; out:      left = -1, 0 or 1
; clobbers: A
.proc signum
        lda left+EXPONENT
        beq isInteger
        lda left+SIGN
        bmi negative
positive:
        jmp setOne
isInteger:
        lda left+INTEGER+1
        bmi negative
        ora left+INTEGER
        bne positive
        rts
negative:
        lda #<-1
        sta left+INTEGER
        sta left+INTEGER+1
        lda #0
        sta left+EXPONENT
        rts
.endproc
