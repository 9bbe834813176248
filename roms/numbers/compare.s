; The order of two numbers.

.include "numbers/workspace.inc"

.segment "CODE"

; in:       left, right
; out:      A = LESS, EQUAL or GREATER, for left against right. Both keep their values, if not their forms
; clobbers: X, Y
.proc compare
        unlessIntegers asFloats
        lda left+INTEGER+1
        cmp right+INTEGER+1
        bne highsDiffer
        lda left+INTEGER
        cmp right+INTEGER
        beq equal
        bcs greater
less:   lda #LESS
        rts
equal:  lda #EQUAL
        rts
highsDiffer:
        eor right+INTEGER+1
        bmi integerSignsDiffer
        bcc less
greater:
        lda #GREATER
        rts
integerSignsDiffer:
        bcc greater             ; as unsigned bytes, the negative one is the larger
        bcs less                ; always

asFloats:
        floatLeftOr rightDecides
        floatRightOr leftDecides
        cmp left+EXPONENT
        bne sizesDiffer
        .repeat MANTISSA_SIZE, byte
        lda right+MANTISSA+byte
        cmp left+MANTISSA+byte
        bne sizesDiffer
        .endrepeat
        lda left+SIGN
        eor right+SIGN
        bpl equal
sizesDiffer:                    ; the sign of the larger one decides
        bcs rightDecides
leftDecides:
        bit left+SIGN
        bmi less
        lda #GREATER
        rts
rightDecides:
        bit right+SIGN
        bmi greater
        lda #LESS
        rts
.endproc
