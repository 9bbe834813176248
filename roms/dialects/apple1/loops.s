; FOR and NEXT, paired while the program runs. FOR is startLoop, setLoopLimit, perhaps setLoopStep, then enterBody.

.include "dialects/apple1/integer-basic.inc"

.segment "STATE": zeropage
newestLoop:     .res 1          ; a frame

.segment "BSS"
limitLow:       .res LAST_FRAME + 1
limitHigh:      .res LAST_FRAME + 1
stepLow:        .res LAST_FRAME + 1
stepHigh:       .res LAST_FRAME + 1

.segment "CODE"

; FOR name=first TO limit [STEP step]
.proc translateFor
        jsr readName
        jsr scalarToOperand
        pushWord operand
        expect '='
        jsr translateNumber
        pullWord operand
        emitOperandCall startLoop
        expect TOKEN_TO
        jsr translateNumber
        emitCall setLoopLimit
        lda token
        cmp #TOKEN_STEP
        bne body
        jsr nextToken
        jsr translateNumber
        emitCall setLoopStep
body:   emitLastPositionCall enterBody
.endproc

; NEXT name,...
.proc translateNext
next:   jsr readName
        jsr scalarToOperand
        emitOperandCall turnLoop
        repeatAfterComma next
        jsr emitExitHere
        jmp finishBlock
.endproc

; clobbers: A
.proc closeLoops
        lda #FIRST_LOOP - 1
        sta newestLoop
        rts
.endproc

; Gives the variable at AX the value left, and a new frame even if it has one.
.proc startLoop
        jsr storeNumber
        ldx newestLoop
        cpx #LAST_FRAME
        jcs raiseTooManyLoops
        inx
        stx newestLoop
        lda address
        sta frameVariableLow,x
        lda address+1
        sta frameVariableHigh,x
        rts
.endproc

; Makes left the newest loop's limit, with a step of 1.
.proc setLoopLimit
        ldx newestLoop
        lda value
        sta limitLow,x
        lda value+1
        sta limitHigh,x
        lda #1
        sta stepLow,x
        lda #0
        sta stepHigh,x
        rts
.endproc

.proc setLoopStep
        ldx newestLoop
        lda value
        sta stepLow,x
        lda value+1
        sta stepHigh,x
        rts
.endproc

; Notes that the newest loop's body starts after this call.
; in:       AX = its position
.proc enterBody
        ldy newestLoop
        markFrame
        rts
.endproc

; NEXT for the variable at AX, which ends the loops opened since its own. Returns only when the loop is over.
; raises:   bad next, overflow
.proc turnLoop
        storeAX address
        ldx newestLoop
test:   cpx #FIRST_LOOP
        bcc missing
        lda address
        cmp frameVariableLow,x
        bne older
        lda address+1
        cmp frameVariableHigh,x
        beq found
older:  dex
        stx newestLoop
        bne test                ; always
missing:
        jmp raiseNextWithoutFor

found:  ldy #FIRST_ELEMENT - SCALAR
        clc
        lda (address),y
        adc stepLow,x
        sta value
        iny
        lda (address),y
        adc stepHigh,x
        bvs tooLarge
        cmp #$80
        beq nearLowest
inRange:
        sta (address),y
        sta value+1
        dey
        lda value
        sta (address),y

        ldy stepHigh,x
        bmi downwards
        lda limitLow,x
        cmp value
        lda limitHigh,x
        sbc value+1
        bvs wrongSign
margin: bmi over                ; N: the variable is beyond the limit
        jmp resumeFrame
downwards:
        cmp limitLow,x
        lda value+1
        sbc limitHigh,x
        bvc margin
wrongSign:
        eor #$80
        bvs margin              ; always
over:   dec newestLoop
        rts

nearLowest:
        lda value
        beq tooLarge
        lda #$80
        bne inRange             ; always
tooLarge:
        jmp raiseOverflow
.endproc
