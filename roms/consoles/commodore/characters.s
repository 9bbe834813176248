; What each PETSCII code does to the screen, and the way back from a cell to a code.

.include "consoles/commodore/editor.inc"

GROUP_SHIFT = 5                 ; codes and cells come in groups of 32
IN_GROUP    = $1F
NOT_CONTROL = $60               ; a control code has neither bit

.segment "RODATA"

; By group of codes, the first screen code. Those of the two groups of controls are how quote mode shows them.
firstCells:     .byte $80, $20, $00, $40, $C0, $60, $40, $60
; By group of screen codes, the first code. The last four apply between quotes.
firstCodes:     .byte $40, $20, $C0, $A0, $00, $20, $80, $A0

colourCodes:    .byte 144, 5, 28, 159, 156, 30, 31, 158, 129, 149, 150, 151, 152, 153, 154, 155

.macro forEachControl row
        row 17,           moveDown
        row CURSOR_RIGHT, moveRight
        row 145,          moveUp
        row 157,          moveLeft
        row 19,           homeCursor
        row CLEAR,        eraseScreen
        row 18,           startReverse
        row 146,          endReverse
        row DELETE,       deleteCell
        row INSERT,       insertCell
        row 14,           useLowerCase
        row 142,          useUpperCase
        row 8,            lockCase
        row 9,            unlockCase
.endmacro

        dispatchTables forEachControl, controlCodes, controlsLow, controlsHigh
CONTROL_COUNT = controlsLow - controlCodes

.segment "CODE"

; Prints A on the screen.
.proc showCharacter
        tax
        and #NOT_CONTROL
        bne printable
        cpx #RETURN
        beq return
        cpx #SHIFT_RETURN
        beq return
        cpx #DELETE
        beq quotesIgnored
        lda quoteMode
        bne printable
        cpx #INSERT
        beq obeyControl
quotesIgnored:
        lda insertCount
        beq obeyControl

printable:
        cpx #QUOTE
        bne other
        lda quoteMode
        eor #1
        sta quoteMode
other:  cpx #PI
        bne translate
        ldx #SHIFTED_PI
translate:
        txa
        .repeat ::GROUP_SHIFT
        lsr
        .endrepeat
        tay
        txa
        and #IN_GROUP
        ora firstCells,y
        ldx reversed
        beq show
        ora #REVERSE_BIT
show:   tax
        jsr pointAtLine
        txa
        sta (cell),y
        lda textColour
        sta (cellColour),y
        lda insertCount
        beq moveOn
        dec insertCount
moveOn: jmp stepRight

return: lda #0
        sta quoteMode
        sta insertCount
        sta reversed
        jmp nextLine
.endproc

; in:       X = a control code; one with no meaning does nothing
.proc obeyControl
        txa
        ldx #0
control:
        cmp controlCodes,x
        beq found
        inx
        cpx #CONTROL_COUNT
        bne control
        ldx #COLOURS-1
colour: cmp colourCodes,x
        beq setColour
        dex
        bpl colour
        rts
setColour:
        stx textColour
        rts
found:  lda controlsHigh,x
        pha
        lda controlsLow,x
        pha
        rts
.endproc

.proc startReverse
        lda #18                 ; what listings expect to PEEK
        sta reversed
        rts
.endproc

.proc endReverse
        lda #0
        sta reversed
        rts
.endproc

.proc useLowerCase
        peekAt source, CASE_REGISTER
        ora #CASE_BIT
        sta (source),y
        rts
.endproc

.proc useUpperCase
        peekAt source, CASE_REGISTER
        and #<~CASE_BIT
        sta (source),y
        rts
.endproc

.proc lockCase
        lda #$80
        sta caseLocked
        rts
.endproc

.proc unlockCase
        lda #0
        sta caseLocked
        rts
.endproc

; Reads a cell as typed text. Between quotes a reversed cell is a control code; quoteMode keeps track.
; in:       A = the screen code
; out:      A = PETSCII
; clobbers: X
.proc characterOfCell
        ldx quoteMode
        bne convert
        and #<~REVERSE_BIT
convert:
        pha
        .repeat ::GROUP_SHIFT
        lsr
        .endrepeat
        tax
        pla
        and #IN_GROUP
        ora firstCodes,x
        cmp #SHIFTED_PI
        bne other
        lda #PI
other:  cmp #QUOTE
        bne done
        lda quoteMode
        eor #1
        sta quoteMode
        lda #QUOTE
done:   rts
.endproc
