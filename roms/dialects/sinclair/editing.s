; Puts a line into the program. The variables outlive the change, and so do the places that loops, calls and CONTINUE
; would go back to.

.include "dialects/sinclair/sinclair.inc"

.segment "BSS"
enteredText:    .res 2
enteredLength:  .res 2
changeStart:    .res 2          ; the position of the line that changed
changeEnd:      .res 2          ; and the one that the next line had

.segment "CODE"

; Adds or replaces the current line, or deletes it if the text is empty.
; in:       the text from AX up to `writing`
; out:      C set; or C clear, with nothing changed, if there is no room
.proc storeEnteredLine
        storeAX enteredText
        subtractWords writing, enteredText, enteredLength
        copyWord currentLine, lineNumber
        fetchAX enteredLength
        jsr measureChange
        copyWord growth, wanted
        bmi fits
        jsr makeRoom
        bcs fits
        rts

fits:   jsr positionOfLine
        copyWord position, changeStart
        copyWord oldEnd, changeEnd
        decrementWord changeEnd
        fetchAX arraysEnd
        jsr spliceLine
        copyWord enteredText, source
        copyWord enteredLength, count
        jsr moveMemory
        addWords variablesEnd, growth, variablesEnd
        addWords arraysStart, growth, arraysStart
        addWords arraysEnd, growth, arraysEnd
        jsr followVariables
        jsr followCalls
        fetchAX continuePosition
        jsr followChange
        storeAX continuePosition
        jsr afterEdit
        sec
        rts
.endproc

; Indexes variables that have come with their program, so that no place in it has moved.
.proc indexVariables
        setWord growth, 0
        setWord changeEnd, 0
        fallInto followVariables
.endproc

; Indexes the variables where they now are.
.proc followVariables
        jsr forgetVariables
        copyWord variablesStart, address
test:   compareWords address, variablesEnd
        bcs done
        ldy #0
        lda (address),y
        sta name
        iny
        lda (address),y
        sta name+1
        jsr indexVariable
        lda name+1
        cmp #NAME_PLACE
        bne next
        ldy #NAME_SIZE+1
        lda (address),y
        tax
        dey
        lda (address),y
        jsr followChange
        sta (address),y
        iny
        txa
        sta (address),y
next:   advanceWord address, VARIABLE_SIZE
        jmp test
done:   rts
.endproc

.proc followCalls
        jsr forgetSpilledCalls
        ldy frameTop
        beq done
next:   lda framePositionLow,y
        ldx framePositionHigh,y
        jsr followChange
        sta framePositionLow,y
        txa
        sta framePositionHigh,y
        dey
        bne next
done:   rts
.endproc

; out:      AX = where the position AX has gone. One in the changed line goes to its start
; clobbers: position
.proc followChange
        storeAX position
        compareWords position, changeEnd
        bcs later
        compareWords position, changeStart
        bcc done
        fetchAX changeStart
        rts
later:  addWords position, growth, position
done:   fetchAX position
        rts
.endproc
