; The stack of open subroutine calls and loops, and the calls' part of it.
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

; Returns from the outermost call into the code of frame X, unless the host wants attention.
.proc resumeFrame
        bit attention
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
        jmp attendAt
.endproc

.proc returnWithoutCall
        jmp raiseReturnWithoutGosub
.endproc

; ON ... GOSUB. As chooseJump.
; in:       also AX = the position of the next statement
.proc chooseSubroutine
        storeAX position
        jsr readChoice
        bcs skipExits
        pha
        tya
        jsr measureExits
        fetchAX position
        jsr pushReturnBeyond
        pla
        jmp skipExits
.endproc

; ON ... GOTO. An exit for each choice follows the call, then one to the next statement.
; in:       left = the choice, from 1; Y = how many there are
; raises:   illegal quantity
.proc chooseJump
        jsr readChoice
        fallInto skipExits
.endproc

; Makes the outermost call return A exits further on.
.proc skipExits
        jsr measureExits
        addWords CALL_SITE, count, CALL_SITE
        rts
.endproc

; out:      A = how many exits come before the one to take; C set if that is all Y choices
; clobbers: A, X
.proc readChoice
        sty count
        jsr toByte
        ldy count
        sec
        sbc #1
        cmp count
        bcc done
        tya
done:   rts
.endproc

; count = the size of A exits
; clobbers: A, X
.proc measureExits
        .assert EXIT_SIZE = PACKED_SIZE, error, "exits are measured with the tables for floats"
        tax
        lda timesFiveLow,x
        sta count
        lda timesFiveHigh,x
        sta count+1
        rts
.endproc
