; GO TO, GO SUB and RETURN.
;
; Calls may nest as deep as memory allows. When the frames run out, their positions are added to a hidden string.

.include "dialects/sinclair/sinclair.inc"

SPILL_NAME = '*'

.segment "CODE"

; GO TO line
.proc translateGoto
        jsr translateDestination
        fallInto emitJump
.endproc

; Emits EXIT_SIZE bytes that jump to the destination just read.
.proc emitJump
        raiseFlag flowEnds
        lda kind
        .assert KIND_INTEGER = 0, error, "a zero test must find it"
        jeq emitExitToLine
        loadAX jumpToLeft
        jmp appendExit
.endproc

; out:      a line number as an integer operand, or else in left
.proc translateDestination
        jsr translateExpression
        lda kind
        bne computed
        bit operand+1
        bmi computed
        rts
computed:
        jmp emitLoad
.endproc

; GO SUB line
.proc translateGosub
        jsr translateDestination
        pushWord operand
        emitPositionCall callSubroutine
        pullWord operand
        jsr emitJump
        jmp emitExitHere
.endproc

; RETURN
.proc translateReturn
        raiseFlag flowEnds
        emitLastCall returnToCaller
.endproc

; raises:   out of range
.proc jumpToLeft
        jsr toWhole
        storeAX lineNumber
        jsr positionOfTarget
        jmp resumeAt
.endproc

; out:      position = that of the first line from `lineNumber` on. If there is none, the run ends here
.proc positionOfTarget
        jsr findLine
        ldy #LINE_LINK+1
        lda (line),y
        jeq reportFinished
        jmp positionOfLine
.endproc

; As pushReturn. It keeps left.
.proc callSubroutine
        ldy frameTop
        cpy #FRAME_COUNT-1
        jne pushReturn
        pha
        txa
        pha
        jsr spillFrames
        pla
        tax
        pla
        jmp pushReturn
.endproc

; name = the hidden string's
.proc nameSpill
        setWord name, NAME_STRING << 8 | SPILL_NAME
        rts
.endproc

; For when the positions in the hidden string no longer hold.
.proc forgetSpilledCalls
        jsr nameSpill
        jsr findVariable
        bcc done
        tay
        jsr emptyString
        tya
        jmp storeString
done:   rts
.endproc

; raises:   out of memory
.proc spillFrames
        jsr nameSpill
        jsr findOrMakeVariable
        jcc raiseOutOfMemory
        storeAX target
        jsr loadString
        jsr pushString
        jsr emptyString
        with newBody, 2 * (FRAME_COUNT-1)
        copyWord stringsStart, stringAddress
        ldx #0
        ldy #0
frame:  inx
        lda framePositionLow,x
        sta (stringAddress),y
        iny
        lda framePositionHigh,x
        sta (stringAddress),y
        iny
        cpx frameTop
        bne frame
        sty stringLength
        jsr concatenate
        fetchAX target
        jsr storeString
        jmp closeAllFrames
.endproc

; raises:   RETURN without GO SUB
.proc returnToCaller
        ldx frameTop
        beq spilled
        .if !::SEVERAL_STATEMENTS       ; it is a jump to the next line, then, and ends the run here if there is none
        lda framePositionLow,x
        sta position
        lda framePositionHigh,x
        sta position+1
        ldy #1+LINE_LINK+1
        lda (position),y
        bne more
        dec frameTop
        jmp reportFinished
more:   .endif
        jmp returnFromSubroutine

spilled:
        jsr nameSpill
        jsr findVariable
        bcc none
        storeAX target
        jsr loadString
        lda stringLength
        ora stringLength+1
        beq none
        .repeat 2
        decrementWord stringLength
        .endrepeat
        addWords stringAddress, stringLength, address
        ldy #0
        lda (address),y
        sta position
        iny
        lda (address),y
        sta position+1
        fetchAX target
        jsr storeString
        jmp resumeAt
none:   jmp raiseReturnWithoutGosub
.endproc
