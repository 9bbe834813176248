; PRINT's items. All that is printed also goes to the printer port, as the host's transcript.

.include "consoles/commodore/editor.inc"

CHARACTER_CYCLES = 370
NUMBER_CYCLES    = 7400

.segment "BSS"
outputDevice:   .res 1
outputIsFile:   .res 1          ; not 0 under PRINT# or CMD, which move with spaces and not with the cursor
numberLength:   .res 1

.segment "CODE"

.proc clearScreen
        lda #CLEAR
        bne printCharacter      ; always
.endproc

.proc currentColumn
        lda cursorColumn
        rts
.endproc

.proc printTextLine
        jsr printText
        fallInto printNewLine
.endproc

.proc printNewLine
        lda #RETURN
        fallInto printCharacter
.endproc

.proc printCharacter
        sta PRINTER_DATA
        fallInto sendCharacter
.endproc

; printCharacter, without the transcript. It keeps A too.
.proc sendCharacter
        SAVED_A = $0103         ; above the stack pointer

        pha
        txa
        pha
        tya
        pha
        lda outputDevice
        cmp #DEVICE_SCREEN
        bne sent
        tsx
        lda SAVED_A,x
        jsr showCharacter
sent:   paceBy CHARACTER_CYCLES
        pla
        tay
        pla
        tax
        pla
        rts
.endproc

.proc printText
        storeAX stringAddress
        sty stringLength
        fallInto printString
.endproc

.proc printString
        ldy #0
test:   cpy stringLength
        beq done
        lda (stringAddress),y
        jsr printCharacter
        iny
        bne test                ; always
done:   rts
.endproc

.proc printNumberText
        stx numberLength
        paceBy NUMBER_CYCLES
        ldy #0
next:   lda numberText,y
        jsr printCharacter
        iny
        cpy numberLength
        bne next
        lda #1
        bne printSpaces         ; always
.endproc

.proc printComma
        lda cursorColumn
        sec
zone:   sbc #ZONE_WIDTH
        bcs zone
        eor #$FF
        adc #1                  ; C clear from the loop
        bne printSpaces         ; always
.endproc

.proc printTab
        sec
        sbc cursorColumn
        bcs printSpaces
        rts
.endproc

; On the screen these are cursor moves, which erase nothing.
.proc printSpaces
        tax
        beq done
next:   lda #' '
        sta PRINTER_DATA
        ldy outputIsFile
        bne send
        lda #CURSOR_RIGHT
send:   jsr sendCharacter
        dex
        bne next
done:   rts
.endproc
