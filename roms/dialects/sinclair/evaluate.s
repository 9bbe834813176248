; Works out an expression that is met only while the program runs: for VAL, INPUT and READ.
; Its code is taken back afterwards, since a loop may meet any number of them.

.include "dialects/sinclair/sinclair.inc"

.segment "STATE": zeropage
expressionTop:  .res 2          ; the first free byte of EXPRESSION_TEXT

.segment "BSS"
wantedKind:     .res 1          ; bit 7 is set for a string
isSound:        .res 1
failure:        .res 2
.assert <failure <> $FF, error, "an indirect jump cannot read across a page"

.segment "CODE"

; For whatever recurses.
; raises:   out of memory, break
; clobbers: X
.proc guardDepth
        tsx
        cpx #STACK_RESERVE + 8
        jcc raiseOutOfMemory
        bit attention
        jmi raiseBreak
        rts
.endproc

; VAL
.proc numberOfText
        lda #0
        jsr evaluateString
        bcs raiseFailure
        rts
.endproc

; Raises the error that kept an expression from being worked out.
.proc raiseFailure
        jmp (failure)
.endproc

; As evaluate, for the whole of the string.
.proc evaluateString
        sta wantedKind
        copyWord stringAddress, reading
        addWords stringAddress, stringLength, readingEnd
        fetchAX expressionTop
        storeAX writing
        storeAX position
        setWord writingEnd, EXPRESSION_TEXT_END - WRITING_MARGIN
        jsr tokeniseExpression
        jcs raiseOutOfMemory
        pushWord expressionTop
        lda #1
        offsetByA writing, expressionTop
        lda wantedKind
        jsr evaluate
        pullWord expressionTop
        rts
.endproc

; in:       position = the expression, A = NAME_STRING if it must be a string, else 0
; out:      C clear, its value, and `cursor` behind it; or C set, for raiseFailure, if it makes no sense
.proc evaluate
        sta wantedKind
        jsr guardDepth
        pushWord code
        pushWord pool
        lowerFlag isSound
        loadAX translateValue
        jsr translateAt
        bit isSound
        bpl unsound
        jsr positionToOperand
        pushWord operand
        jsr run
        pullWord cursor
        clc
        bcc takeBack            ; always

unsound:
        jsr noteFailure
        sec
takeBack:
        ror isSound
        pla
        tay
        pla
        tax
        tya
        jsr dropEntries
        pullWord code
        asl isSound
        rts
run:    jmp (entry)
.endproc

; out:      failure = the routine whose call ends a block that has just failed
.proc noteFailure
        lda code
        sec
        sbc #2
        sta near
        lda code+1
        sbc #0
        sta near+1
        ldy #0
        lda (near),y
        sta failure
        iny
        lda (near),y
        sta failure+1
        rts
.endproc

.proc translateValue
        bit wantedKind
        bmi string
        jsr translateNumber
        jmp ended
string: jsr translateString
ended:  lda token
        beq sound
        compareWithConstant text, EXPRESSION_TEXT
        bcc sound               ; an item of DATA, which was checked as it was typed
        compareWords text, programStart
        jcc failSyntax
sound:  lda #OPCODE_RTS
        jsr appendByte          ; which may fail
        raiseFlag isSound
        jmp endBlock
.endproc
