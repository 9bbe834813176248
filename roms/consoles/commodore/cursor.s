; Moves the cursor, and deletes and inserts at it.

.include "consoles/commodore/editor.inc"

.segment "CODE"

; out:      A = the cursor's column within its row, with Z to match
.proc columnInRow
        lda cursorColumn
        sec
row:    sbc #COLUMNS
        bcs row
        adc #COLUMNS
        rts
.endproc

; Moves on from a character just shown. The end of a row makes the line longer, while it may be.
.proc stepRight
        lda cursorColumn
        cmp lastColumn
        bcc moveRight
        cmp #LONGEST_LINE-1
        bcs moveRight
        lda lastColumn
        cmp #LONGEST_LINE-1
        bcs moveRight
        jsr extendLine
        fallInto moveRight
.endproc

; From the end of a line it goes to the start of the next, and may scroll.
.proc moveRight
        lda cursorColumn
        cmp lastColumn
        jcs nextLine
        inc cursorColumn
        jsr columnInRow
        bne done
        inc cursorRow
done:   rts
.endproc

; From the start of a row it goes to the end of the one above.
.proc moveLeft
        jsr columnInRow
        beq rowAbove
        dec cursorColumn
        rts
rowAbove:
        ldx cursorRow
        beq done
        dex
        lda #COLUMNS-1
        jmp placeCursor
done:   rts
.endproc

; In the top row it stays.
.proc moveUp
        ldx cursorRow
        beq done
        dex
        jsr columnInRow
        jmp placeCursor
done:   rts
.endproc

; In the bottom row it scrolls.
.proc moveDown
        inc cursorRow
        lda cursorRow
        cmp #ROWS
        bcc place
        lda #ROWS
        sta cursorRow
        jsr scrollUp
place:  ldx cursorRow
        jsr columnInRow
        jmp placeCursor
.endproc

; Removes the cell to the left, and pulls in the rest of that line.
.proc deleteCell
        lda cursorColumn
        ora cursorRow
        beq done
        jsr moveLeft
        jsr pointAtLine
pull:   cpy lastColumn
        bcs blankCell
        iny
        lda (cellColour),y
        tax
        lda (cell),y
        dey
        sta (cell),y
        txa
        sta (cellColour),y
        iny
        bne pull                ; always
done:   rts
.endproc

; Opens a cell at the cursor, unless the line is as long as can be, and full.
.proc insertCell
        jsr pointAtLine
        cpy lastColumn
        bcs full
        ldy lastColumn
        lda (cell),y
        cmp #BLANK
        beq room
full:   lda lastColumn
        cmp #LONGEST_LINE-1
        bcc extend
        rts
extend: lda isTyping
        pha
        sec
        ror isTyping
        jsr extendLine
        pla
        sta isTyping

room:   inc insertCount
        ldy lastColumn
push:   dey
        lda (cellColour),y
        tax
        lda (cell),y
        iny
        sta (cell),y
        txa
        sta (cellColour),y
        dey
        beq blankCell
        cpy cursorColumn
        bne push
        fallInto blankCell
.endproc

; in:       Y = its column
.proc blankCell
        lda #BLANK
        sta (cell),y
        lda textColour
        sta (cellColour),y
        rts
.endproc
