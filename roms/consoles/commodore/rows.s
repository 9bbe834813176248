; The screen as rows, and the logical lines that they are linked into.

.include "consoles/commodore/editor.inc"

COLOUR_PAGE_MASK = 3            ; colour memory repeats the low ten bits of a cell's address

.segment "ZEROPAGE"
cell:           .res 2          ; the cursor's logical line, on the screen
cellColour:     .res 2          ; and in colour memory

.segment "BSS"
rowContinues:   .res ROWS + 1   ; not 0 if a row belongs to the line above. The last entry stays 0
isTyping:       .res 1          ; bit 7: a longer line pushes the rows below it down
inputRow:       .res 1          ; where the line being typed started; it follows a scroll
fromRow:        .res 1
toRow:          .res 1

.segment "RODATA"
rowOffsetLow:
        .repeat ROWS + 1, row
        .byte <(row * COLUMNS)
        .endrepeat
rowOffsetHigh:
        .repeat ROWS + 1, row
        .byte >(row * COLUMNS)
        .endrepeat

.segment "CODE"

; Turns the high byte of a cell's address, in A, into that of its colour.
.macro colourPage
        and #COLOUR_PAGE_MASK
        ora #>COLOUR_MEMORY
.endmacro

; pointer = the address of row X. Clobbers A.
.macro pointAtRow pointer
        lda rowOffsetLow,x
        sta pointer
        lda rowOffsetHigh,x
        clc
        adc screenPage
        sta pointer+1
.endmacro

; out:      cell and cellColour, from lineAddress; Y = cursorColumn
; clobbers: A
.proc pointAtLine
        lda lineAddress
        sta cell
        sta cellColour
        sta colourAddress
        lda lineAddress+1
        sta cell+1
        colourPage
        sta cellColour+1
        sta colourAddress+1
        ldy cursorColumn
        rts
.endproc

; Blanks and unlinks every row, and homes the cursor.
.proc eraseScreen
        ldx #ROWS-1
row:    lda #0
        sta rowContinues,x
        jsr eraseRow
        dex
        bpl row
        paceBy CLEAR_CYCLES
        fallInto homeCursor
.endproc

; Puts the cursor at the top left.
.proc homeCursor
        ldx #0
        txa
        fallInto placeCursor
.endproc

; Puts the cursor in row X, or the last one, at column A of that row.
; out:      as pointAtLine
.proc placeCursor
        cpx #ROWS
        bcc onScreen
        ldx #ROWS-1
onScreen:
        stx cursorRow
up:     ldy rowContinues,x
        beq first
        clc
        adc #COLUMNS
        dex
        bpl up                  ; always: the top row continues nothing
first:  sta cursorColumn
        pointAtRow lineAddress
        lda #$FF
down:   clc
        adc #COLUMNS
        inx
        ldy rowContinues,x
        bne down
        sta lastColumn
        jmp pointAtLine
.endproc

; Moves the cursor to the start of the row after its logical line.
.proc nextLine
        ldx cursorRow
below:  inx
        cpx #ROWS
        bcs scroll
        lda rowContinues,x
        bne below
        jmp placeCursor
scroll: ldx #ROWS
        stx cursorRow
        jsr scrollUp
        ldx cursorRow
        lda #0
        jmp placeCursor
.endproc

; Links one more row to the cursor's line, which must have room. The cursor keeps its place in the line.
.proc extendLine
        jsr rowAfterLine
        cpx #ROWS
        bcc fits
        jsr scrollUp
        jsr rowAfterLine
        bpl link                ; always
fits:   bit isTyping
        bpl link
        jsr pushRowsDown
link:   lda #1
        sta rowContinues,x
        bit isTyping
        bmi linked
        lda #0                  ; the rest of a line that was run over stands alone
        sta rowContinues+1,x
linked: lda cursorColumn
        pha
        ldx cursorRow
        jsr placeCursor
        pla
        sta cursorColumn
        rts
.endproc

; out:      X = the first row below the cursor's logical line; N clear
.proc rowAfterLine
        ldx cursorRow
        cpx #ROWS
        bcc below
        ldx #ROWS-1
below:  inx
        lda rowContinues,x
        bne below
        rts
.endproc

; Opens a blank row X, and loses the last one.
; clobbers: A, Y
.proc pushRowsDown
        stx fromRow
        inx
        stx toRow
        jsr moveRows
        ldx #ROWS-1
link:   cpx fromRow
        jeq eraseRow
        lda rowContinues-1,x
        sta rowContinues,x
        dex
        bpl link                ; always
.endproc

; Takes the top logical line off the screen. cursorRow follows its text.
.proc scrollUp
        ldx #0
        stx toRow
height: inx
        lda rowContinues,x
        bne height
        stx fromRow
        jsr moveRows

        ldx #0
        ldy fromRow
link:   lda rowContinues,y
        sta rowContinues,x
        inx
        iny
        cpy #ROWS
        bcc link
blank:  lda #0
        sta rowContinues,x
        jsr eraseRow
        dec inputRow
        dec cursorRow
        txa
        pha
        paceBy SCROLL_CYCLES
        pla
        tax
        inx
        cpx #ROWS
        bcc blank
        bit cursorRow
        bpl done
        lda #0
        sta cursorRow
done:   rts
.endproc

; Copies the rows from fromRow on to toRow, as many as fit the screen, with their colours.
.proc moveRows
        lda fromRow
        cmp toRow
        bcs lower
        lda toRow
lower:  eor #$FF
        sec
        adc #ROWS
        tax
        lda rowOffsetLow,x
        sta count
        lda rowOffsetHigh,x
        sta count+1
        jsr pointAtBoth
        jsr moveMemory
        jsr pointAtBoth
        lda source+1
        colourPage
        sta source+1
        lda destination+1
        colourPage
        sta destination+1
        jmp moveMemory

pointAtBoth:
        ldx fromRow
        pointAtRow source
        ldx toRow
        pointAtRow destination
        rts
.endproc

; in:       X = the row
; clobbers: A, Y
.proc eraseRow
        pointAtRow destination
        lda #BLANK
        jsr fill
        lda destination+1
        colourPage
        sta destination+1
        loadErasedColour
fill:   ldy #COLUMNS-1
next:   sta (destination),y
        dey
        bpl next
        rts
.endproc
