; The keyboard of a printing terminal. The only editing is to rub out the last character.

.include "consoles/printer/printer.inc"

LONGEST_LINE = 255

.segment "ZEROPAGE"
typed:          .res 2

.segment "BSS"
surplus:        .res 2          ; characters typed beyond the longest line

.segment "CODE"

.proc pollKey
        sta HOST_POLL
        lda KEYBOARD_STATUS
        bpl none
        lda KEYBOARD_DATA
        rts
none:   lda #0
        rts
.endproc

.proc readLine
        setWord typed, LINE_BUFFER
        ldy #0
        sty surplus
        sty surplus+1
wait:   bit attention
        bmi broken
        bit KEYBOARD_STATUS
        bmi key
        sta HOST_IDLE
        bpl wait                ; always
broken: lda #LINE_BROKEN
        rts

key:    lda KEYBOARD_DATA
        cmp #DELETE
        bcs wait
        cmp #' '
        bcc control
        cpy #LONGEST_LINE
        beq beyond
        sta (typed),y
        iny
echo:   jsr printCharacter
        jmp wait
beyond: inc surplus
        bne echo
        inc surplus+1
        bne echo
        dec surplus+1           ; stays too long, however long
        bne echo                ; always

control:
        cmp #CARRIAGE_RETURN
        beq entered
        cmp #BACKSPACE
        bne wait
        jsr rubOut
        jmp wait

entered:
        lda #0
        sta (typed),y
        jsr printNewLine
        lda surplus
        ora surplus+1
        .assert LINE_TYPED = 0, error, "no surplus must mean a typed line"
        beq done
        lda #LINE_TOO_LONG
done:   rts
.endproc

; Takes back the last character typed.
; in, out:  Y = the line's length
.proc rubOut
        tya
        beq done
        lda surplus
        bne inSurplus
        lda surplus+1
        beq stored
        dec surplus+1
inSurplus:
        dec surplus
        jmp erase
stored: dey
        lda column
        beq retypeEnd
erase:  lda column
        beq done
        dec column
        lda #BACKSPACE
        sta PRINTER_DATA
        ldx #' '
        stx PRINTER_DATA
        sta PRINTER_DATA
done:   rts
.endproc

; Paper cannot go back up a row, so the end of the line is printed again, for the rubbing out to go on there.
; in:       Y = the line's length
; clobbers: A
.proc retypeEnd
        sty count
        tya
        sec
        sbc #PAPER_WIDTH-1
        bcs start
        lda #0
start:  tay
next:   cpy count
        beq done
        lda (typed),y
        jsr printCharacter
        iny
        bne next                ; always
done:   rts
.endproc
