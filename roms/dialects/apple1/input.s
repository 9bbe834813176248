; INPUT. Numbers share a line, which is checked whole before any is used. A string has a line to itself.

.include "dialects/apple1/integer-basic.inc"

.segment "BSS"
numbersRemain:  .res 1          ; not 0 while `text` is at a number that has not been used

.segment "CODE"

; INPUT ["text",]target,...
.proc translateInput
        emitCall dropNumbers
        lda token
        cmp #QUOTE
        beq prompted
        jsr translateTargets
        jmp emitDetourAfterWait
prompted:
        jsr readLiteral
        loadAX printText
        jsr emitTextCall
        expect ','
        jsr translateTargets
        emitCall printNewLine
        jmp emitDetourAfterWait
.endproc

.proc translateTargets
next:   jsr translateTarget
        beq string
        loadAX inputNumber
        bne emit                ; always
string: loadAX inputString
emit:   jsr appendCall
        jsr emitStore
        repeatAfterComma next
        rts
.endproc

; The string = the next line typed
.proc inputString
        jsr ask
        loadAX LINE_BUFFER
        jsr loadText
        fallInto dropNumbers
.endproc

.proc dropNumbers
        lda #0
        sta numbersRemain
        rts
.endproc

; left = the next number typed
.proc inputNumber
        lda numbersRemain
        bne take
again:  jsr ask
        jsr seekAnswer
check:  jsr scanAnswer
        bcc faulty
        bne check
        jsr seekAnswer
take:   jsr scanAnswer
        sta numbersRemain
        fetchAX operand
        jmp loadInteger
faulty: jsr askToRetype
        jmp again
.endproc

.proc seekAnswer
        setWord position, LINE_BUFFER
        jmp seekPosition
.endproc

; Passes a signed number, and the comma after it.
; out:      C set, operand, and A and Z = 0 if the line ends there; or C clear and Y = the error's index
.proc scanAnswer
        ldx token
        cpx #'-'
        beq signed
        cpx #'+'
        bne digits
signed: jsr nextToken
digits: lda token
        unlessBetween '0', '9', malformed
        txa
        pha
        jsr scanLineNumber
        pla
        ldy #INDEX_OF_raiseOverflow
        bit operand+1
        bmi faulty
        cmp #'-'
        bne scanned
        negateWord operand
scanned:
        lda token
        beq done
        cmp #','
        bne malformed
        jsr nextToken
        lda #','
done:   sec
        rts
malformed:
        ldy #INDEX_OF_raiseSyntax
faulty: clc
        rts
.endproc

; out:      LINE_BUFFER, Y = its length
.proc ask
again:  lda #'?'
        jsr printCharacter
        lda #STATE_INPUT
        sta HOST_STATE
        jsr readLine
        ldx #STATE_RUNNING
        stx HOST_STATE
        cmp #LINE_BROKEN
        jeq stopAtCaller
        cmp #LINE_TOO_LONG
        beq tooLong
        cmp #LINE_TYPED
        bne again
        rts
tooLong:
        ldy #INDEX_OF_raiseTooLong
        jsr askToRetype
        jmp again
.endproc

; in:       Y = the error's index
.proc askToRetype
        jsr printError
        print "RETYPE LINE"
        jmp printNewLine
.endproc
