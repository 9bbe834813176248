; The paper of a printing terminal, which has nothing but a column to remember.

.include "consoles/printer/printer.inc"

LAST_ZONE = (PAPER_WIDTH / ZONE_WIDTH - 1) * ZONE_WIDTH

.segment "STATE": zeropage
column:         .res 1          ; 0 to PAPER_WIDTH: a full line wraps only when more comes

.segment "CODE"

.proc clearScreen
        lda #FORM_FEED
        sta PRINTER_DATA
        fallInto startConsole
.endproc

.proc startConsole
        lda #0
        sta column
        rts
.endproc

.proc currentColumn
        lda column
        rts
.endproc

; clobbers: A
.proc printNewLine
        lda #CARRIAGE_RETURN
        sta PRINTER_DATA
        lda #LINE_FEED
        sta PRINTER_DATA
        lda #0
        sta column
        rts
.endproc

; A new line for want of room.
; clobbers: A
.proc wrapLine
        lda #CARRIAGE_RETURN
        sta PRINTER_DATA
        lda #LINE_FEED
        sta PRINTER_WRAP
        jmp startConsole
.endproc

; clobbers: A
.proc printCharacter
        cmp #' '
        bcc control
        pha
        lda column
        cmp #PAPER_WIDTH
        bcc fits
        jsr wrapLine
fits:   inc column
        pla
        sta PRINTER_DATA
        rts
control:
        sta PRINTER_DATA
        cmp #CARRIAGE_RETURN
        beq startConsole
        rts
.endproc

; cycles:   21 a character, while they fit the line
.proc printString
        ldy #0
        lda stringLength
        beq done
        clc
        adc column
        bcs oneByOne
        cmp #PAPER_WIDTH+1
        bcs oneByOne
        tax
plain:  lda (stringAddress),y
        cmp #' '
        bcc control
        sta PRINTER_DATA
        iny
        cpy stringLength
        bne plain
        stx column
done:   rts

control:
        tya
        adc column              ; C clear from the test
        sta column
oneByOne:
        lda (stringAddress),y
        jsr printCharacter
        iny
        cpy stringLength
        bne oneByOne
        rts
.endproc

; A number is never split, and a space follows it.
.proc printNumberText
        stx count
        txa
        clc
        adc column
        cmp #PAPER_WIDTH
        bcc fits
        jsr wrapLine
        txa
fits:   sta column
        inc column
        ldy #0
next:   lda numberText,y
        sta PRINTER_DATA
        iny
        cpy count
        bne next
        lda #' '
        sta PRINTER_DATA
        rts
.endproc

.proc printComma
        lda column
        cmp #LAST_ZONE
        jcs printNewLine
        lda #0
zone:   clc
        adc #ZONE_WIDTH
        cmp column
        bcc zone
        beq zone
        fallInto printTab
.endproc

.proc printTab
        sec
        sbc column
        bcs printSpaces
        rts
.endproc

.proc printSpaces
        tax
        beq done
        clc
        adc column
        bcs oneByOne
        cmp #PAPER_WIDTH+1
        bcs oneByOne
        sta column
        lda #' '
plain:  sta PRINTER_DATA
        dex
        bne plain
done:   rts
oneByOne:
        lda #' '
        jsr printCharacter
        dex
        bne oneByOne
        rts
.endproc
