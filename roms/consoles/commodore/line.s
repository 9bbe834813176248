; Reads a line. The user edits the whole screen freely, and Return takes the logical line that the cursor is on.
; A pasted line starts with PASTE_PREFIX, and is taken as it comes, however long. After a second one it is not shown.

.include "consoles/commodore/editor.inc"

LONGEST_PASTE = 255

.segment "ZEROPAGE"
typed:          .res 2

.segment "BSS"
inputColumn:    .res 1
typedLength:    .res 1
wasTooLong:     .res 1
isUnseen:       .res 1

.segment "CODE"

.proc readLine
        jsr editLine
        cmp #LINE_BROKEN
        beq done
        ldx bareInput
        bne done
        ldx isUnseen
        bne done
        pha
        jsr printNewLine
        pla
done:   rts
.endproc

; editLine for a running program, which tells the host that it waits.
.proc editAnswer
        lda #STATE_INPUT
        sta HOST_STATE
        jsr editLine
        ldx #STATE_RUNNING
        stx HOST_STATE
        rts
.endproc

; readLine, but it leaves the cursor after the text.
.proc editLine
        setWord typed, LINE_BUFFER
        jsr findFirstRow
        sta inputRow
        lda cursorColumn
        sta inputColumn
        lda #0
        sta isUnseen
key:    jsr waitForKey
        beq broken
        cmp #PASTE_PREFIX
        beq readPaste
        ldx #0
        stx isPasting
        cmp #RETURN
        beq entered
        sec
        ror isTyping
        jsr showCharacter
        asl isTyping
        jmp key
broken: lda #LINE_BROKEN
        rts

entered:
        jsr findFirstRow
        ldy inputColumn
        cmp inputRow
        beq read
        ldy #0
read:   jmp readScreenFrom
.endproc

; out:      A = the first row of the cursor's logical line
.proc findFirstRow
        ldx cursorRow
        cpx #ROWS
        bcs found
        inx
above:  dex
        lda rowContinues,x
        bne above
found:  txa
        rts
.endproc

.proc readPaste
        lda #1
        sta isPasting
        lda #0
        sta typedLength
        sta wasTooLong
key:    jsr waitForKey
        beq editLine::broken
        cmp #RETURN
        beq entered
        cmp #PASTE_PREFIX
        bne text
        ldy typedLength
        bne text
        sta isUnseen
        beq key                 ; always
text:   cmp #SHIFTED_PI
        bne store
        lda #PI
store:  ldy typedLength
        cpy #LONGEST_PASTE
        bne fits
        sty wasTooLong
        beq key                 ; always
fits:   sta (typed),y
        inc typedLength
        ldx isUnseen
        bne key
        ldx #1                  ; a remark's control codes must not move the cursor into older rows
        stx quoteMode
        jsr printCharacter
        jmp key

entered:
        ldy typedLength
trim:   tya
        beq end
        dey
        lda (typed),y
        cmp #' '
        beq trim
        iny
end:    lda #0
        sta (typed),y
        lda wasTooLong
        beq done
        lda #LINE_TOO_LONG
done:   rts
.endproc

; Reads the cursor's logical line, from the cursor on, as editLine would.
.proc readScreenLine
        setWord typed, LINE_BUFFER
        ldy cursorColumn
        fallInto readScreenFrom
.endproc

; in:       Y = the first column to read
.proc readScreenFrom
        end = count

        sty inputColumn
        jsr pointAtLine
        ldy lastColumn
blank:  lda (cell),y
        cmp #BLANK
        bne measured
        dey
        bpl blank
measured:
        iny
        sty end
        lda #0
        sta quoteMode
        sta typedLength
next:   ldy inputColumn
        cpy end
        bcs read
        lda (cell),y
        jsr characterOfCell
        jsr transcribe
        ldy typedLength
        sta (typed),y
        inc typedLength
        inc inputColumn
        bne next                ; always
read:   lda #0
        sta quoteMode
        ldy typedLength
        sta (typed),y

pass:   lda cursorColumn
        cmp inputColumn
        bcs done
        cmp lastColumn
        bcs done
        jsr moveRight
        jmp pass
done:   lda #LINE_TYPED
        rts
.endproc
