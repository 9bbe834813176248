; The answers to INPUT, typed in the lower window.

.include "dialects/sinclair/sinclair.inc"

.segment "CODE"

; A target, whose answer is shown in quotes if it is a string.
.proc translateQuotedAnswer
        loadAX askInQuotes
        fallInto translateAnswer
.endproc

; in:       AX = the routine that asks for a string
.proc translateAnswer
        pha
        txa
        pha
        jsr translateTarget
        pla
        tax
        pla
        bit targetKind
        bpl number
        jsr finishString
        jmp emitStore
number: lda #KIND_NUMBER
        sta kind
        emitCall askNumber
        jmp emitStore
.endproc

; Prints in an empty lower window from now on.
.proc beginInput
        jsr clearLower
        jmp useLower
.endproc

; Empties the lower window, and goes back to the upper one.
.proc endInput
        jsr clearLower
        jmp useUpper
.endproc

.proc askInQuotes
        raiseFlag quoted
        fallInto askString
.endproc

; The string = the answer
.proc askString
        jsr openAnswer
        jsr readAnswer
        fallInto closeAnswer
.endproc

.proc closeAnswer
        jsr settleLine
        lowerFlag quoted
        sta answering
        rts
.endproc

; left = the answer, which may be any expression. One that makes no sense is asked for again.
; raises:   STOP in INPUT
.proc askNumber
        jsr openAnswer
again:  jsr readAnswer
        jsr isStop
        jeq raiseStopInInput
        lda #0
        jsr evaluateString
        bcc closeAnswer
        setWord writing, EXPRESSION_TEXT
        loadAX tokeniseExpression
        sec
        jsr markFaultAt
        jmp again
.endproc

; out:      Z set if the answer is the keyword STOP alone
.proc isStop
        copyWord stringAddress, reading
        copyWord before, readingEnd
        copyWord expressionTop, writing
        setWord writingEnd, EXPRESSION_TEXT_END - WRITING_MARGIN
        jsr tokeniseLine
        ldy #0
        lda (expressionTop),y
        eor #TOKEN_STOP
        iny
        ora (expressionTop),y
        rts
.endproc

.proc openAnswer
        raiseFlag answering
        jsr emptyLine
        jmp anchorEditor
.endproc

; The string = the next line typed
; raises:   break, line too long
.proc readAnswer
        jsr beginAnswer
        jsr showDisplay
        lda #STATE_INPUT
        sta HOST_STATE
edit:   jsr editLine
        cmp #LINE_UP
        bcs edit
        ldx #STATE_RUNNING
        stx HOST_STATE
        cmp #LINE_BROKEN
        jeq raiseBreak
        jcs raiseLineTooLong
        setWord stringAddress, LINE_BUFFER
        subtractWords before, stringAddress, stringLength
        jmp restDisplay
.endproc
