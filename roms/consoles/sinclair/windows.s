; The print position, in the upper window, the lower one or on paper.

.include "consoles/sinclair/screen.inc"

.segment "STATE": zeropage
window:          .res 1
row:             .res 1         ; counted from the top of the screen in either window
column:          .res 1
lowerTop:        .res 1         ; the lower window's first row
clipping:        .res 1         ; a flag: what falls below the upper window is dropped
afterSpace:      .res 1         ; a flag: a keyword needs no space before it
systemVariables: .res 2
ports:           .res 2
passed:          .res 1

.segment "BSS"
rows:           .res PAPER + 1  ; each window's position while another is in use
columns:        .res PAPER + 1

.segment "CODE"

; As useWindow, for the lower one.
.proc useLower
        ldx #LOWER
        bne useWindow           ; always
.endproc

; As useWindow, for the upper one.
.proc useUpper
        ldx #UPPER
        fallInto useWindow
.endproc

; Prints in window X from now on, in its lasting colours.
.proc useWindow
        jsr parkPosition
        stx window
        jsr fetchPosition
        jmp takeColours
.endproc

; Brings `rows` and `columns` up to date.
; clobbers: A, Y
.proc parkPosition
        ldy window
        lda row
        sta rows,y
        lda column
        sta columns,y
        rts
.endproc

.proc fetchPosition
        ldy window
        lda rows,y
        sta row
        lda columns,y
        sta column
        rts
.endproc

; Puts every position at its start, and uses the upper window.
.proc homeWindows
        lda #0
        sta window
        sta row
        sta column
        sta columns+LOWER
        sta columns+PAPER
        sta afterSpace
        lda #ROWS-1
        sta rows+LOWER
        jsr takeColours
        jmp startFreshLine
.endproc

; Empties the lower window and gives it its usual size.
.proc clearLower
        jsr parkPosition
        ldx lowerTop
        lda #UPPER_ROWS
        sta lowerTop
        cmp rows+UPPER
        bcs inside
        sta rows+UPPER
inside: cpx #UPPER_ROWS
        bcc clear
        tax
clear:  ldy #ROWS-1
        sty rows+LOWER
        lda #0
        sta columns+LOWER
        jsr clearRows
        jmp fetchPosition
.endproc

; Prints the ASCII character A.
; clobbers: A
.proc printCharacter
        jsr codeOfAscii
        keepingXY putCell
.endproc

; Prints the code A, which takes one cell.
.proc putCell
        pha
        lda column
        cmp #COLUMNS
        bcc inRow
        lda #0
        sta column
        inc row
        ldx window
        bne inRow
        jsr recordWrap
inRow:  jsr makeRow
        pla
        pha
        bcs drawn
        jsr drawCode
drawn:  inc column
        pla
        ldx #0
        cmp #SPACE_CODE
        bne noted
        dex
noted:  stx afterSpace
        bit muted
        bmi done
        jsr recordCode
        spend CHARACTER_TIME
done:   rts
.endproc

.proc printNewLine
        jsr makeRow
        inc row
        lda #0
        sta column
        sta afterSpace
        jmp recordNewLine
.endproc

; Brings `row` into the window, if it is just below.
; out:      C set if nothing is to be drawn there
.proc makeRow
        lda row
        ldx window
        cpx #LOWER
        beq lower
        bcs done
        cmp lowerTop
        bcc done
        bit clipping
        bmi clip
        jsr passBottomRow
        clc
done:   rts
clip:   lda lowerTop
        sta row
        rts
lower:  cmp #ROWS
        bcc done
        bit muted               ; the editor sees to Break itself
        bmi grow
        bit attention           ; this window never asks "scroll?", so one statement could roll it for minutes
        jmi raiseBreak
grow:   jsr growLower
        dec row
        clc
        rts
.endproc

; Moves the lower window's text up a row. The upper window gives the row up, and scrolls if it had reached it.
.proc growLower
        lda lowerTop
        cmp #2
        bcc scroll
        lda columns+UPPER
        cmp #1
        lda rows+UPPER
        adc #0                  ; the rows begun
        cmp lowerTop
        bcc take
        ldx #0
        ldy lowerTop
        dey
        jsr scrollRows
        dec rows+UPPER
take:   dec lowerTop
scroll: ldx lowerTop
        ldy #ROWS-1
        jmp scrollRows
.endproc

; AT: moves to the window's row X and column A.
; raises:   out of range, out of screen
.proc moveTo
        cmp #COLUMNS
        bcs impossible
        cpx #LAST_AT_ROW+1
        bcs impossible
        ldy window
        cpy #LOWER
        beq lower
        bcs move
        cpx lowerTop
        jcs raiseOutOfScreen
move:   sta column
        stx row
        jmp startFreshLine

lower:  sta column
        stx row
fit:    lda row
        clc
        adc lowerTop
        cmp #ROWS
        bcc fits
        jsr growLower
        jmp fit
fits:   sta row
        rts
impossible:
        jmp raiseOutOfRange
.endproc

; Prints the string.
; clobbers: the string
.proc printString
        ldy #0
        ldx stringLength+1
        beq rest
page:   lda (stringAddress),y
        jsr printCode
        iny
        bne page
        inc stringAddress+1
        dex
        bne page
rest:   cpy stringLength
        beq done
        lda (stringAddress),y
        jsr printCode
        iny
        bne rest                ; always
done:   rts
.endproc
