; LIST, and the listing with a marked line that follows each edit.

.include "dialects/sinclair/sinclair.inc"

NUMBER_WIDTH = 4
LINES_ABOVE  = 15               ; the current line, in the listing that follows an edit

.segment "BSS"
currentLine:    .res 2          ; the number of the one that has the marker
recalling:      .res 1          ; a flag: the text goes into the editor
cutsCurrent:    .res 1          ; a flag: the current line is not all on the screen

.segment "CODE"

; out:      AX = the number of `line`; Z set if it is the current one
.proc numberOfLine
        ldy #LINE_NUMBER+1
        lda (line),y
        tax
        dey
        lda (line),y
        cpx currentLine+1
        bne done
        cmp currentLine
done:   rts
.endproc

; Prints `line`, and moves on to the next.
; out:      C clear if there was none to print
.proc printLine
        ldy #LINE_LINK+1
        lda (line),y
        clc
        beq done
        jsr numberOfLine
        php
        ldy #NUMBER_WIDTH
        jsr writeNumber
        plp
        php
        bne marked
        lda #'>'
        jsr printCharacter
        raiseFlag afterSpace
marked: jsr writeText
        plp
        bne ended
        lda row
        cmp lowerTop
        ror cutsCurrent
ended:  jsr printNewLine
        jsr takeColours
        jmp followLink
done:   rts
.endproc

; LLIST [line]
.proc listOnPaper
        jsr usePaper
        jmp list
.endproc

; LIST [line]
.proc listFromLine
        jsr beginPrint
        fallInto list
.endproc

.proc list
        jsr toWhole
        storeAX currentLine
        storeAX lineNumber
        jsr findLine
next:   bit attention
        jmi raiseBreak
        jsr printLine
        bcs next
        rts
.endproc

; Fills the screen with the lines around the current one.
.proc listAround
        lda muted
        pha
        raiseFlag muted
        sta clipping
        lda #LINES_ABOVE
        jsr listFromAbove
        bit cutsCurrent
        bpl done
        lda #0
        jsr listFromAbove
done:   lowerFlag clipping
        pla
        sta muted
        rts
.endproc

; Lists a screenful, from A lines before the current one.
.proc listFromAbove
        jsr findLineBefore
        jsr clearScreen
        raiseFlag cutsCurrent
next:   jsr printLine
        bcc ended
        lda row
        cmp lowerTop
        bcc next
        rts
ended:  lda row
        cmp lowerTop
        bcs done
        lowerFlag cutsCurrent
done:   rts
.endproc

; out:      line = the one A lines before the current one, or the first
.proc findLineBefore
        ahead = source

        pha
        copyWord currentLine, lineNumber
        jsr findLine
        copyWord line, ahead
        pla
        eor #$FF                ; counts the lines before it, less A and one
        sta count
        lda #$FF
        sta count+1
        copyWord programStart, line
counting:
        incrementWord count
        compareWords line, ahead
        bcs counted
        jsr followLink
        bcs counting
counted:
        copyWord programStart, line
skip:   decrementWord count
        bit count+1
        bmi done
        jsr followLink
        bcs skip
done:   rts
.endproc

; Moves the marker a line.
; in:       C set for down
.proc selectLine
        bcs down
        lda #1
        jsr findLineBefore
        jmp take
down:   lda #1
        offsetByA currentLine, lineNumber
        jsr findLine
take:   ldy #LINE_LINK+1
        lda (line),y
        beq done
        jsr numberOfLine
        storeAX currentLine
done:   rts
.endproc

; Makes the current line, or else the next, the one being typed.
.proc recallLine
        jsr emptyLine
        copyWord currentLine, lineNumber
        jsr findLine
        ldy #LINE_LINK+1
        lda (line),y
        beq done
        raiseFlag recalling
        jsr numberOfLine
        jsr printUnsigned
        jsr writeText
        lowerFlag recalling
done:   rts
.endproc
