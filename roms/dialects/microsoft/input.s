; INPUT and GET.

.include "dialects/microsoft/microsoft.inc"

.segment "BSS"
inputPosition:  .res 2          ; of the statement, to run it again
answerIndex:    .res 1          ; where the next item starts
answerEnding:   .res 1          ; what ended the last one: a comma if there is another

.segment "RODATA"
answerReaders:  .word readNumberAnswer, readStringAnswer
keyReaders:     .word readNumberKey, readStringKey

.segment "CODE"

; INPUT ["prompt";] target,...
.proc translateInput
        jsr failIfDirect
        closeBlockAfterThis     ; the user may never answer
        lda token
        cmp #QUOTE
        bne ask
        jsr readLiteral
        expect ';'
        loadAX printText
        jsr emitTextCall
ask:    lda statementIndex
        offsetByA text, operand
        emitOperandCall startInput
        loadAX answerReaders
        jsr translateTargets
        emitCall endInput
        jmp emitDetourAfterWait
.endproc

; Notes that no line has been read yet for the statement at AX.
.proc expectAnswer
        storeAX inputPosition
        lda #0
        sta answerEnding
        rts
.endproc

; Asks for the first line. If it is empty, the rest of the statement is skipped.
; in:       AX = the statement's position
.proc startInput
        jsr expectAnswer
        jsr askForLine
        lda (text),y
        beq empty
        rts
empty:  copyWord inputPosition, text
        jsr scanToStatementEnd
        tya
        offsetByA text, position
        jmp resumeAt
.endproc

; out:      text = the answer, Y = 0
.proc askForLine
        jsr isInputBare
        bcs read
        lda #'?'
        jsr printCharacter
        lda #1
        jsr printSpaces
read:   lda #STATE_INPUT
        sta HOST_STATE
        jsr readLine
        ldx #STATE_RUNNING
        stx HOST_STATE
        cmp #LINE_BROKEN
        beq repeatInput
        bcs redoFromStart
        fallInto startAnswer
.endproc

; Takes the line just read as the answer.
; out:      text = the answer, Y = 0
.proc startAnswer
        lda #','
        sta answerEnding
        ldy #0
        sty answerIndex
        fallInto pointAtAnswer
.endproc

; out:      text + Y = the next item
.proc pointAtAnswer
        setWord text, LINE_BUFFER
        ldy answerIndex
        rts
.endproc

.proc redoFromStart
        print "?REDO FROM START"
        jsr printNewLine
        fallInto repeatInput
.endproc

; Runs the statement again from its start, after any Break. It does not return.
.proc repeatInput
        copyWord inputPosition, position
        jmp resumeAt
.endproc

; out:      text + Y = the next item, on a further line if need be
.proc findAnswer
        lda answerEnding
        cmp #','
        beq pointAtAnswer
        lda #'?'
        jsr printCharacter
        jmp askForLine
.endproc

; left = the next item
.proc readNumberAnswer
        jsr findAnswer
        jsr readNumberItem
        jmp passAnswer
.endproc

; The string = the next item
.proc readStringAnswer
        jsr findAnswer
        jsr readStringItem
        fallInto passAnswer
.endproc

; in:       A, Y and C, from the item's reader
.proc passAnswer
        bcs redoFromStart
        sta answerEnding
        iny
        sty answerIndex
        rts
.endproc

.proc endInput
        lda answerEnding
        beq done
        print "?EXTRA IGNORED"
        jmp printNewLine
done:   rts
.endproc

; GET target,...
.proc translateGet
        jsr failIfDirect
        loadAX keyReaders
        jmp translateTargets
.endproc

; left = the digit that was typed, or 0 for no key
; raises:   syntax
.proc readNumberKey
        jsr pollKey
        fallInto numberOfKey
.endproc

; left = what the key A is worth as a number
; raises:   bad key
.proc numberOfKey
        tax
        beq digit
        eor #'0'
        cmp #10
        bcc digit
        txa                     ; what may start a number is worth 0 by itself
        cmp #' '
        beq zero
        cmp #'E'
        beq zero
        unlessBetween '+', '.', other
zero:   lda #0
digit:  jmp loadByte
other:  jmp raiseBadKey
.endproc

; The string = the key that was typed, or nothing
.proc readStringKey
        jsr pollKey
        fallInto stringOfKey
.endproc

; The string = the key A, or nothing for 0
; raises:   out of memory
.proc stringOfKey
        tax
        jne characterString
        sta stringLength
        rts
.endproc
