; Draws the line being edited, in the lower window.

.include "consoles/sinclair/editor.inc"

; Of a line too long for the screen, this much is shown on either side of the cursor.
SHOWN_BEFORE = 14 * COLUMNS
SHOWN_AFTER  = 6 * COLUMNS

.segment "ZEROPAGE"
shown:          .res 2
shownEnd:       .res 2

.segment "BSS"
anchorRow:      .res 1          ; where the text starts, from the window's top
anchorColumn:   .res 1

.segment "CODE"

; Makes the line start at the print position, which is in the lower window.
.proc anchorEditor
        lda row
        sec
        sbc lowerTop
        sta anchorRow
        lda column
        sta anchorColumn
        rts
.endproc

; Leaves the line just entered on the screen, with the print position behind it.
.proc settleLine
        lowerFlag marker
        fallInto redraw
.endproc

.proc redraw
        lda muted
        pha
        raiseFlag muted
        lda anchorRow
        clc
        adc lowerTop
        sta row
        lda anchorColumn
        sta column
        jsr showQuote
        jsr showBefore
        lda marker
        beq marked
        jsr drawMarker
marked: jsr showAfter
        jsr showQuote
        jsr blankRest
        pla
        sta muted
        rts
.endproc

.proc showQuote
        bit quoted
        bpl done
        lda #'"'
        jsr printCharacter
done:   rts
.endproc

.proc showBefore
        copyWord before, shownEnd
        setWord shown, LINE_BUFFER
        compareWithConstant before, LINE_BUFFER + SHOWN_BEFORE
        bcc showCodes
        lda before              ; C set
        sbc #<SHOWN_BEFORE
        sta shown
        lda before+1
        sbc #>SHOWN_BEFORE
        sta shown+1
        bne showCodes           ; always
.endproc

.proc showAfter
        copyWord after, shown
        setWord shownEnd, LINE_BUFFER_END
        compareWithConstant after, LINE_BUFFER_END - SHOWN_AFTER
        bcs showCodes
        lda #SHOWN_AFTER
        offsetByA after, shownEnd
        fallInto showCodes
.endproc

; Prints the codes from `shown` up to `shownEnd`.
.proc showCodes
        ldy #0
test:   compareWords shown, shownEnd
        bcs done
        lda (shown),y
        jsr printVisibly
        incrementWord shown
        jmp test
done:   rts
.endproc

; Clears from the print position to the end of the screen.
.proc blankRest
        lda row
        pha
        cmp #ROWS
        lda column
        pha
        bcs restore
cell:   lda column
        cmp #COLUMNS
        bcs below
        lda #SPACE_CODE
        jsr drawCode
        inc column
        bne cell                ; always
below:  ldx row
        inx
        cpx #ROWS
        bcs restore
        ldy #ROWS-1
        jsr clearRows
restore:
        pla
        sta column
        pla
        sta row
        rts
.endproc
