; The stack of open subroutine calls and loops.
;
; A frame holds where to go on, twice: as a position, which is the truth, and as the code translated from there,
; which the cache renews whenever it is emptied. Frame 0 is a floor that stops every search.

.include "runtime/runtime.inc"

.segment "STATE": zeropage
frameTop:          .res 1

.segment "PAGES"
frameVariableLow:  .res FRAME_COUNT
frameVariableHigh: .res FRAME_COUNT     ; 0 for a call, and for the floor
framePositionLow:  .res FRAME_COUNT
framePositionHigh: .res FRAME_COUNT
frameCodeLow:      .res FRAME_COUNT     ; less one, as RTS wants it
frameCodeHigh:     .res FRAME_COUNT

.segment "CODE"

; clobbers: A
.proc closeAllFrames
        lda #0
        sta frameTop
        sta frameVariableHigh
        rts
.endproc

; RETURN, which ends the loops opened since the call.
; raises:   return without gosub
.proc returnFromSubroutine
        ldx frameTop
        lda frameVariableHigh,x
        beq notALoop
older:  dex
        lda frameVariableHigh,x
        bne older
notALoop:
        dex
        bmi returnWithoutCall
        stx frameTop
        inx
        fallInto resumeFrame
.endproc

; Returns from the outermost call into the code of frame X, unless there is a detour to make.
.proc resumeFrame
        bit detour
        bmi attend
        lda frameCodeLow,x
        sta CALL_SITE
        lda frameCodeHigh,x
        sta CALL_SITE+1
        rts
attend: lda framePositionLow,x
        sta position
        lda framePositionHigh,x
        sta position+1
        jmp resumeAt
.endproc

.proc returnWithoutCall
        jmp raiseReturnWithoutGosub
.endproc
