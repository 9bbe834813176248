; GOSUB, where calls share one stack with loops.

.include "runtime/runtime.inc"

.segment "CODE"

; GOSUB. Two exits follow the call: to the subroutine, and to the statement that it returns to.
; in:       AX = that statement's position
; raises:   out of memory
.proc pushReturn
        ldy #EXIT_SIZE
        sty count
        ldy #0
        sty count+1
        fallInto pushReturnBeyond
.endproc

; in:       AX = the position to return to; count = how far its exit is from the call site
.proc pushReturnBeyond
        ldy frameTop
        iny
        .assert FRAME_COUNT = 128, error, "the sign must tell when the frames run out"
        bmi full
        sty frameTop
        sta framePositionLow,y
        txa
        sta framePositionHigh,y
        lda #0
        sta frameVariableHigh,y
        clc
        lda CALL_SITE
        adc count
        sta frameCodeLow,y
        lda CALL_SITE+1
        adc count+1
        sta frameCodeHigh,y
        rts
full:   jmp raiseOutOfMemory
.endproc
