; Changes the program's text. The variables lie right behind it.

.include "runtime/runtime.inc"

LINE_OVERHEAD = LINE_TEXT + 1
END_MARK_SIZE = 2

.segment "PAGES"
newLine:        .res 256        ; tokenised text, ending in a zero

.segment "BSS"
textLength:     .res 2
oldEnd:         .res 2          ; where the lines after this one start, before the change
newEnd:         .res 2          ; and after it
growth:         .res 2

.segment "CODE"

; Leaves an empty program at programStart.
.proc eraseProgram
        copyWord programStart, line
        jsr positionOfLine
        lda #0
        ldy #END_MARK_SIZE
clear:  sta (position),y
        dey
        bpl clear
        lda #END_MARK_SIZE
        offsetByA programStart, variablesStart
        jsr indexLines
        jmp clearVariables
.endproc

; Adds or replaces a line, or deletes it if the text is empty. It forgets the variables.
; in:       lineNumber, newLine, X = the text's length
; out:      C set; or C clear, with nothing changed, if there is no room
.proc storeLine
        txa
        ldx #0
        jsr measureChange
        addWords variablesStart, growth, address
        compareWords memoryTop, address
        bcc done

        fetchAX variablesStart
        jsr spliceLine
        ldy textLength
        beq stored
copy:   dey
        lda newLine,y
        sta (destination),y
        tya
        bne copy
stored: jsr clearVariables
        sec
done:   rts
.endproc

; Makes the change just measured, all but copying the text. Only variablesStart follows what moves.
; in:       AX = the end of what must move with the later lines
; out:      destination = where the text goes
.proc spliceLine
        storeAX count
        subtractWords count, oldEnd, count
        addWords variablesStart, growth, variablesStart
        copyWord oldEnd, source
        copyWord newEnd, destination
        jsr moveMemory
        lda textLength
        ora textLength+1
        beq deleted
        jsr frameLine
deleted:
        jsr shiftLinks
        jmp indexLines
.endproc

; in:       lineNumber, AX = the length of its new text, without the zero
; out:      line = where the new line goes; oldEnd, newEnd, growth
.proc measureChange
        storeAX textLength
        jsr findLine
        fetchAX line
        storeAX newEnd
        bcc replacesNothing
        ldy #LINE_LINK+1
        lda (line),y
        tax
        dey
        lda (line),y
replacesNothing:
        storeAX oldEnd
        lda textLength
        ora textLength+1
        beq measured
        addWords line, textLength, newEnd
        advanceWord newEnd, LINE_OVERHEAD
measured:
        subtractWords newEnd, oldEnd, growth
        rts
.endproc

; Writes all of `line` but its text.
; out:      destination = where that goes
.proc frameLine
        ldy #LINE_LINK
        .repeat 2, byte
        lda newEnd+byte
        sta (line),y
        iny
        .endrepeat
        .repeat 2, byte
        lda lineNumber+byte
        sta (line),y
        iny
        .endrepeat
        tya
        offsetByA line, destination
        addWords destination, textLength, address
        lda #0
        tay
        sta (address),y
        rts
.endproc

; Corrects the links and the index, after the whole program has been moved by AX bytes to programStart.
.proc relocateLinks
        storeAX growth
        copyWord programStart, newEnd
        jsr shiftLinks
        jmp indexLines
.endproc

; Corrects the links of the lines that moved.
.proc shiftLinks
        copyWord newEnd, line
shift:  ldy #LINE_LINK+1
        lda (line),y
        beq done
        dey
        clc
        lda (line),y
        adc growth
        sta (line),y
        iny
        lda (line),y
        adc growth+1
        sta (line),y
        jsr followLink
        bcs shift
done:   rts
.endproc
