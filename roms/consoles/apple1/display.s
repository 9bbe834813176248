; Prints on the display.

.include "consoles/apple1/terminal.inc"

ZONE_WIDTH = 8

.segment "STATE": zeropage
terminal:       .res 2
column:         .res 1

.segment "ZEROPAGE"
callerY:        .res 1

.segment "CODE"

.proc startConsole
        setWord terminal, TERMINAL
        lda #0
        sta column
        sta isPasted
        sta activity
        rts
.endproc

; clobbers: A
.proc printNewLine
        lda #<-1
        sta column
        lda #CARRIAGE_RETURN
        fallInto printCharacter
.endproc

.proc printCharacter
        inc column
        fallInto showCharacter
.endproc

; The display is busy only at period speed. Break does not wait for it, and nor does a paste at the prompt.
.proc showCharacter
        sty callerY
        ldy #DISPLAY_DATA
        bit paced
        bmi slowly
show:   sta (terminal),y
        ldy callerY
        rts

slowly: pha
        lda activity
        bne wait
        bit KEYBOARD_STATUS
        bmi ready
wait:   bit attention
        bmi ready
        lda (terminal),y
        bmi wait
ready:  pla
        jmp show
.endproc

; cycles:   26 a character at full speed
.proc printString
        ldy #0
        ldx stringLength
        beq done
        bit paced
        bmi slowly
        txa
        clc
        adc column
        sta column
quickly:
        lda (stringAddress),y
        sty callerY
        ldy #DISPLAY_DATA
        sta (terminal),y
        ldy callerY
        iny
        dex
        bne quickly
done:   rts

slowly: lda (stringAddress),y
        jsr printCharacter
        iny
        dex
        bne slowly
        rts
.endproc

; Moves to the next zone that is at least two spaces away.
.proc printComma
        lda #' '
        jsr printCharacter
next:   lda #' '
        jsr printCharacter
        lda column
        and #ZONE_WIDTH-1
        bne next
        rts
.endproc

.proc printTab
        tax
        lda #' '
test:   cpx column
        beq done
        bcc done
        jsr printCharacter
        jmp test
done:   rts
.endproc
