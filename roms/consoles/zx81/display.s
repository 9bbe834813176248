; The display file: a new-line code, then each row's codes with another after them.

.include "consoles/zx81/zx81.inc"

ROW_SIZE    = COLUMNS + 1
SECOND_ZONE = COLUMNS / 2

PLOT_WIDTH  = 2 * COLUMNS
PLOT_HEIGHT = 2 * UPPER_ROWS

; A block's code has a bit for each quarter, but for the bottom right: those blocks are the inverses of the others.
BOTTOM_RIGHT = 8
OTHER_HALF   = INVERSE_BIT | 15

.segment "STATE": zeropage
fast:           .res 1          ; a flag: there is no picture while a program works

.segment "ZEROPAGE"
cell:           .res 2
below:          .res 2
lastRow:        .res 1
quarter:        .res 1

.segment "RODATA"
rowsLow:
        .repeat ROWS + 1, index
        .byte <(DISPLAY_FILE + 1 + index * ROW_SIZE)
        .endrepeat
rowsHigh:
        .repeat ROWS + 1, index
        .byte >(DISPLAY_FILE + 1 + index * ROW_SIZE)
        .endrepeat

.segment "CODE"

.proc startConsole
        lda #UPPER_ROWS
        sta lowerTop
        lowerFlag fast
        jsr forgetLoans
        fallInto clearScreen
.endproc

.proc clearScreen
        setWord cell, DISPLAY_FILE
        ldy #0
        lda #NEW_LINE_CODE
        sta (cell),y
        ldx #0
        ldy #ROWS-1
        jsr clearRows
        jmp homeWindows
.endproc

; out:      cell = the start of row X
; clobbers: A
.proc pointAtCell
        lda rowsLow,x
        sta cell
        lda rowsHigh,x
        sta cell+1
        rts
.endproc

.proc clearRows
        sty lastRow
next:   jsr pointAtCell
        ldy #COLUMNS
        lda #NEW_LINE_CODE
        sta (cell),y
        lda #SPACE_CODE
clear:  dey
        sta (cell),y
        bne clear
        cpx lastRow
        inx
        bcc next
        rts
.endproc

; SCROLL
.proc scrollScreen
        jsr useUpper
        jsr startFreshLine
        ldx #0
        stx column
        ldy lowerTop
        dey
        sty row
        fallInto scrollRows
.endproc

.proc scrollRows
        sty lastRow
next:   cpx lastRow
        bcs last
        jsr pointAtCell
        inx
        lda rowsLow,x
        sta below
        lda rowsHigh,x
        sta below+1
        ldy #COLUMNS-1
copy:   lda (below),y
        sta (cell),y
        dey
        bpl copy
        bmi next                ; always
last:   ldy lastRow
        jmp clearRows
.endproc

.proc drawCode
        pha
        ldx row
        jsr pointAtCell
        pla
        ldy column
        sta (cell),y
        rts
.endproc

.proc drawMarker
        jsr codeOfAscii
        ora #INVERSE_BIT
        jmp putCell
.endproc

.proc passBottomRow
        jmp raiseScreenFull
.endproc

.proc takeColours
        rts
.endproc

.proc showDisplay
        lda #1
        putPort DISPLAY_PORT
        rts
.endproc

.proc restDisplay
        lda fast
        eor #$80
        putPort DISPLAY_PORT
        rts
.endproc

.proc printCode
        keepingXY checked
checked:
        cmp #NEW_LINE_CODE
        jeq printNewLine
        unlessBetween FIRST_SMALL, INVERSE_BIT - 1, visible
        jsr isUnused
        bcc visible
        lda #'?'
        jmp printCharacter
visible:
        jmp showCode
.endproc

.proc printVisibly
        keepingXY showCode
.endproc

.proc showCode
        cmp #DOUBLED_QUOTE_CODE
        beq quote
        bcs spelled
        cmp #INVERSE_BIT
        bcs plain
        cmp #FIRST_KEYWORD
        bcc plain
spelled:
        jsr asciiOf
        cmp #INVERSE_BIT
        jcs printKeyword
        jmp printCharacter
quote:  lda #QUOTE_CODE
plain:  jmp putCell
.endproc

; One space, and on to the next half row.
.proc printComma
        lda #SPACE_CODE
        jsr putCell
        lda #SECOND_ZONE
        cmp column
        bcs skipTo
        lda #COLUMNS
        bne skipTo              ; always
.endproc

; in:       AX = the column
; raises:   out of range
.proc printTab
        cpx #0
        jne raiseOutOfRange
        and #COLUMNS-1
        cmp column
        bcs skipTo
        pha
        jsr printNewLine
        pla
        fallInto skipTo
.endproc

; Moves on to column A, and erases nothing.
.proc skipTo
        tax
        lda #' '
test:   cpx column
        beq done
        jsr record
        inc column
        bne test                ; always
done:   rts
.endproc

; PLOT and UNPLOT.
; in:       X = x, A = y, from the bottom left; C set to blacken the point
; raises:   out of range
.proc plotPoint
        php
        cpx #PLOT_WIDTH
        bcs outside
        cmp #PLOT_HEIGHT
        bcs outside
        putSystem SYSTEM_LAST_POINT + 1
        pha
        txa
        putSystem SYSTEM_LAST_POINT
        lsr
        sta column
        lda #1
        adc #0                  ; 2 for the right half
        sta quarter
        pla
        eor #$FF
        adc #PLOT_HEIGHT        ; C clear: the rows from the top
        lsr
        sta row
        bcc upperHalf
        asl quarter
        asl quarter
upperHalf:
        tax
        jsr pointAtCell
        ldy column
        lda (cell),y
        bpl plain
        eor #OTHER_HALF
        unlessBetween BOTTOM_RIGHT, 15, noBlock
        bcc block               ; always
plain:  cmp #BOTTOM_RIGHT
        bcc block
noBlock:
        lda #0
block:  ora quarter
        plp
        bcs changed
        eor quarter
changed:
        cmp #BOTTOM_RIGHT
        bcc store
        eor #OTHER_HALF
store:  sta (cell),y
        inc column
        rts
outside:
        jmp raiseOutOfRange
.endproc
