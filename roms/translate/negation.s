; The minus sign before an operand, in a dialect that has floats.

.include "translate/translate.inc"

.segment "CODE"

; Changes the sign of the number just read.
.proc emitNegation
        lda kind
        .assert KIND_INTEGER = 0, error, "a zero test must find it"
        beq literal
        jsr emitLoad
        emitLastCall negate
literal:
        sec                     ; it cannot be -32768, which is written as a float
        sbc operand
        sta operand
        lda #0
        sbc operand+1
        sta operand+1
        rts
.endproc
