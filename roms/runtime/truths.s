; A comparison's result stays in A and the Z flag, where IF wants it, until arithmetic needs it as a number.

.include "runtime/runtime.inc"

.segment "CODE"

; out:      the truth of left: any number but 0 is true
.proc testLeft
        lda left+EXPONENT
        ora left+INTEGER
        ora left+INTEGER+1
        rts
.endproc

; left = the dialect's number for the truth in Z
.proc truthToLeft
        beq false
        loadAX TRUE_VALUE
        jmp loadInteger
false:  jmp loadByte
.endproc

; Sets the truth in Z aside, as a number.
.proc pushTruth
        jsr truthToLeft
        jmp pushLeft
.endproc

; out:      the truth last set aside AND the truth in A
.proc andTruths
        ldx valueTop
        inc valueTop
        tay
        beq done
        lda stackedLow,x
done:   rts
.endproc

; out:      the truth last set aside OR the truth in A
.proc orTruths
        ldx valueTop
        inc valueTop
        ora stackedLow,x
        rts
.endproc
