; FOR and NEXT, paired while the program runs. FOR is openLoop, setLimit, perhaps setStep, then enterLoop.

.include "runtime/runtime.inc"

.segment "PAGES"
frameLimit:     .res NUMBER_SIZE * FRAME_COUNT
frameStep:      .res NUMBER_SIZE * FRAME_COUNT
frameEnding:    .res FRAME_COUNT        ; how the variable compares with the limit when the loop is over
frameIsGeneral: .res FRAME_COUNT        ; 0 if limit and step are integers, and the step is not 0

limitLow  = frameLimit + INTEGER * FRAME_COUNT
limitHigh = limitLow + FRAME_COUNT
stepLow   = frameStep + INTEGER * FRAME_COUNT
stepHigh  = stepLow + FRAME_COUNT

.segment "CODE"

; Gives the variable at AX the value left, and a frame: its old one if its loop is still open.
; raises:   out of memory
.proc openLoop
        jsr storeNumber
        jsr findLoop
        bcs claim
        ldx frameTop
        inx
        jmi raiseOutOfMemory
        lda address
        sta frameVariableLow,x
        lda address+1
        sta frameVariableHigh,x
claim:  stx frameTop
        rts
.endproc

; Looks for a loop opened since the newest call.
; in:       address = its variable
; out:      C set and X = its frame, if there is one
.proc findLoop
        ldx frameTop
        inx
older:  dex
        lda frameVariableHigh,x
        beq missing
        cmp address+1
        bne older
        lda frameVariableLow,x
        cmp address
        bne older
        rts                     ; C set by the match
missing:
        clc
        rts
.endproc

; Makes left the newest loop's limit, with a step of 1.
.proc setLimit
        ldx frameTop
        lda #0
        sta frameStep + EXPONENT * FRAME_COUNT,x
        sta stepHigh,x
        lda #1
        sta stepLow,x
        .assert GREATER = 1, error, "one load must serve both"
        sta frameEnding,x
        numberToColumns left, frameLimit, FRAME_COUNT, INTEGER, 2
        numberToColumns left, frameLimit, FRAME_COUNT, EXPONENT, 1
        sta frameIsGeneral,x
        beq done
        numberToColumns left, frameLimit, FRAME_COUNT, SIGN, 1
        numberToColumns left, frameLimit, FRAME_COUNT, MANTISSA+2, 2
done:   rts
.endproc

; Makes left the newest loop's step.
.proc setStep
        ldx frameTop
        numberToColumns left, frameStep, FRAME_COUNT, 0, ::NUMBER_SIZE
        lda #0
        tax
        jsr compareInteger
        ldx frameTop
        sta frameEnding,x
        and #EQUAL
        ora frameStep + EXPONENT * FRAME_COUNT,x
        ora frameIsGeneral,x
        sta frameIsGeneral,x
        rts
.endproc

; Notes that the newest loop's body starts after this call.
; in:       AX = its position
.proc enterLoop
        ldy frameTop
        markFrame
        rts
.endproc

; NEXT with no variable. Returns only when the loop is over.
; raises:   next without for, overflow
.proc nextNewestLoop
        ldx frameTop
        lda frameVariableLow,x
        sta address
        lda frameVariableHigh,x
        sta address+1
        bne stepLoop
        jmp raiseNextWithoutFor
.endproc

; nextLoop for a loop that is not the newest: those opened since are ended.
.proc nextOlderLoop
        jsr findLoop
        jcc raiseNextWithoutFor
        stx frameTop
        bcs stepLoop            ; always
.endproc

; NEXT for the variable at AX. Returns only when the loop is over.
; raises:   next without for, overflow
; cycles:   145 for a turn on integers, with the call
.proc nextLoop
        storeAX address
        ldx frameTop
        cmp frameVariableLow,x
        bne nextOlderLoop
        lda address+1
        cmp frameVariableHigh,x
        bne nextOlderLoop
        fallInto stepLoop
.endproc

; in:       X = the newest frame, address = its variable
.proc stepLoop
        low  = left+INTEGER
        high = left+INTEGER+1

        ldy #0
        lda (address),y
        ora frameIsGeneral,x
        bne stepInGeneral
        iny
        clc
        lda (address),y
        adc stepLow,x
        sta low
        iny
        lda (address),y
        adc stepHigh,x
        bvs stepInGeneral
        sta (address),y
        sta high
        dey
        lda low
        sta (address),y

        ldy stepHigh,x
        bmi downwards
        lda limitLow,x
        cmp low
        lda limitHigh,x
        sbc high
        bvs wrongSign
margin: bmi over                ; N: the variable is beyond the limit
        jmp resumeFrame
downwards:
        cmp limitLow,x
        lda high
        sbc limitHigh,x
        bvc margin
wrongSign:
        eor #$80
        bvs margin              ; always
over:   dec frameTop
        rts
.endproc

; stepLoop for any numbers.
.proc stepInGeneral
        columnsToNumber frameStep, FRAME_COUNT, right, 0, ::NUMBER_SIZE
        fetchAX address
        jsr loadVariable
        jsr add
        fetchAX address
        jsr storeNumber
        ldx frameTop
        columnsToNumber frameLimit, FRAME_COUNT, right, 0, ::NUMBER_SIZE
        jsr compare
        ldx frameTop
        cmp frameEnding,x
        jne resumeFrame
        dec frameTop
        rts
.endproc
