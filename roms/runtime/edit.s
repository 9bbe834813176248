; Changes the program's text. Every change forgets the variables, which lie right behind it.

.include "runtime/runtime.inc"

LINE_OVERHEAD = LINE_TEXT + 1
END_MARK_SIZE = 2

.segment "PAGES"
newLine:        .res 256        ; tokenised text, ending in a zero

.segment "BSS"
textLength:     .res 1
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

; Adds or replaces a line, or deletes it if the text is empty.
; in:       lineNumber, newLine, X = the text's length
; out:      C set; or C clear, with nothing changed, if there is no room
.proc storeLine
        stx textLength
        jsr measureChange
        addWords variablesStart, growth, address
        compareWords memoryTop, address
        bcc done

        subtractWords variablesStart, oldEnd, count
        copyWord address, variablesStart
        copyWord oldEnd, source
        copyWord newEnd, destination
        jsr moveMemory
        lda textLength
        beq deleted
        jsr writeLine
deleted:
        jsr shiftLinks
        jsr indexLines
        jsr clearVariables
        sec
done:   rts
.endproc

; out:      line = where the new line goes; oldEnd, newEnd, growth
.proc measureChange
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
        beq measured
        offsetByA line, newEnd
        advanceWord newEnd, LINE_OVERHEAD
measured:
        subtractWords newEnd, oldEnd, growth
        rts
.endproc

; Fills the room at `line`.
.proc writeLine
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
        ldy #$FF
copy:   iny
        lda newLine,y
        sta (destination),y
        cpy textLength
        bne copy
        rts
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
