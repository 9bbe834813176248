; Prints the Spectrum's codes, control codes and all, and scrolls when the screen is full.

.include "consoles/spectrum/spectrum.inc"

CONTROL_COMMA    = 6
CONTROL_LEFT     = 8
CONTROL_INK      = 16           ; then the other colours
CONTROL_AT       = 22
CONTROL_TAB      = 23

SECOND_ZONE    = COLUMNS / 2
WHITE          = 7

.segment "BSS"
control:        .res 1          ; the code whose operands are coming
awaited:        .res 1          ; how many
firstOperand:   .res 1

.segment "RODATA"
question:       .byte "scroll?", 0

.segment "CODE"

.proc startConsole
        loadAX FONT - ' ' * GLYPH_SIZE
        putSystemWord SYSTEM_FONT
        lda #WHITE << 3
        putSystem SYSTEM_ATTRIBUTE
        lda #0
        putSystem SYSTEM_KEPT_BITS
        putSystem SYSTEM_STYLE
        putSystem SYSTEM_CAPS_LOCK
        lda #WHITE
        jsr setBorder
        jsr forgetControls
        fallInto clearScreen
.endproc

.proc clearScreen
        lda #UPPER_ROWS
        sta lowerTop
        ldx #0
        ldy #ROWS-1
        jsr clearRows
        lda #0
        tax
        putSystemWord SYSTEM_LAST_POINT
        jsr homeWindows
        fallInto countRowsFromHere
.endproc

; The user has seen the screen: `scroll?` is next asked when the row being printed is about to leave it.
.proc countRowsFromHere
        jsr parkPosition
        ldx rows+UPPER
        inx
        txa
        putSystem SYSTEM_SCROLL_COUNT
        rts
.endproc

; Stops waiting for the operands of a control code.
; clobbers: A
.proc forgetControls
        lowerFlag awaited
        rts
.endproc

.proc printVisibly
        cmp #' '
        bcs printCode
        lda #'?'
        fallInto printCode
.endproc

.proc printCode
        keepingXY obey
.endproc

.proc obey
        ldx awaited
        bne takeOperand
        cmp #FIRST_KEYWORD
        jcs printKeyword
        cmp #' '
        bcs visible
        cmp #CARRIAGE_RETURN
        jeq printNewLine
        cmp #CONTROL_COMMA
        beq printComma
        cmp #CONTROL_LEFT
        beq stepLeft
        sta control
        jsr operandsAfter
        sta awaited
        bne done
        lda #'?'
visible:
        jmp putCell
done:   rts
.endproc

.proc stepLeft
        lda column
        bne inRow
        lda row
        beq done
        ldx window
        bne done
        dec row
        lda #COLUMNS
        sta column
inRow:  dec column
done:   rts
.endproc

.proc takeOperand
        dec awaited
        beq complete
        sta firstOperand
        rts
complete:
        ldx control
        cpx #CONTROL_AT
        beq at
        bcs tab
        pha
        txa
        and #CONTROL_INK-1
        tax
        pla
        jmp setColour
at:     ldx firstOperand
        jmp moveTo
tab:    lda firstOperand
        jmp printTab
.endproc

.proc printComma
        lda column
        and #SECOND_ZONE
        eor #SECOND_ZONE
        fallInto printTab
.endproc

; Prints spaces as far as column A, counted round the row.
.proc printTab
        sec
        sbc column
        and #COLUMNS-1
        beq done
        tax
space:  lda #' '
        jsr printCharacter
        dex
        bne space
done:   rts
.endproc

.proc passBottomRow
        getSystem SYSTEM_SCROLL_COUNT
        sec
        sbc #1
        bne counted
        jsr askToScroll
        lda #UPPER_ROWS
counted:
        putSystem SYSTEM_SCROLL_COUNT
        ldy row
        cpy lowerTop
        bcc done                ; the question has shrunk the lower window
        dey
        sty row
        ldx #0
        jmp scrollRows
done:   rts
.endproc

; raises:   scroll refused
.proc askToScroll
        .assert style = attribute + 2, error, "the statement's colours must be three bytes in a row"
        .repeat 3, offset
        lda attribute+offset
        pha
        .endrepeat
        raiseFlag muted
        jsr clearLower
        jsr useLower
        ldx #0
letter: lda question,x
        beq asked
        jsr printCharacter
        inx
        bne letter              ; always
asked:  lowerFlag muted
        lda #STATE_FULL
        sta HOST_STATE
        jsr awaitKey
        lda #STATE_RUNNING
        sta HOST_STATE
        jcs raiseBreak
        jsr takeKey
        cmp #' '
        beq refused
        ora #LOWER_CASE_BIT
        cmp #'n'
        beq refused
        jsr clearLower
        jsr useUpper
        .repeat 3, offset
        pla
        sta attribute+2-offset
        .endrepeat
        rts
refused:
        jmp raiseScrollRefused
.endproc

.proc drawMarker
        tax
        lda attribute
        pha
        ora #FLASH_BIT
        sta attribute
        txa
        jsr putCell
        pla
        sta attribute
        rts
.endproc

; out:      A = how many codes after the code A belong to it
.proc operandsAfter
        cmp #CONTROL_INK
        bcc none
        cmp #CONTROL_AT
        bcc one
        cmp #CONTROL_TAB+1
        bcs none
        lda #2
        rts
one:    lda #1
        rts
none:   lda #0
        rts
.endproc
