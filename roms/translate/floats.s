; Literals and their signs, in a dialect that has floats.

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

; Makes the number in left, at this moment, the operand just read.
.proc literalFromLeft
        lda left+EXPONENT
        bne float
        .assert KIND_INTEGER = 0, error, "the exponent must serve as the kind"
        sta kind
        copyWord left+INTEGER, operand
        rts
float:  jsr newDataEntry
        ldy #NUMBER_SIZE-1
copy:   lda left,y
        sta (pool),y
        dey
        bpl copy
        lda #KIND_CONSTANT
        sta kind
        rts
.endproc
