; PRINT's items. All that is printed also goes to the printer port, as the host's transcript.

.include "consoles/commodore/editor.inc"

CHARACTER_CYCLES = 350 * (100 + STOLEN_PERCENT) / 100
NUMBER_CYCLES    = 7000 * (100 + STOLEN_PERCENT) / 100

.segment "BSS"
outputDevice:   .res 1
outputIsFile:   .res 1          ; not 0 under PRINT# or CMD, which move with spaces and not with the cursor
outputIsDrive:  .res 1          ; bit 7: what is printed goes there, and not into the transcript
savedY:         .res 1

.segment "ZEROPAGE"
casePointer:    .res 2

.segment "CODE"

.proc clearScreen
        lda #CLEAR
        bne printCharacter      ; always
.endproc

.proc currentColumn
        lda cursorColumn
        rts
.endproc

.proc printNewLine
        lda #RETURN
        fallInto printCharacter
.endproc

.proc printCharacter
        bit outputIsDrive
        bpl shown
        sta DRIVE_DATA
        rts
shown:  jsr transcribe
        fallInto sendCharacter
.endproc

; printCharacter, without the transcript. It keeps A too.
.proc sendCharacter
        SAVED_A = STACKED + 2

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

; Sends A to the printer port, which knows no character sets: a small letter as in ASCII, and a graphic always as its code from 193 on.
; clobbers: nothing
.proc transcribe
        SMALL   = $20
        SHIFTED = $80

        pha
        and #$1F
        beq asItIs
        cmp #'Z' - '@' + 1
        bcs asItIs
        pla
        pha
        and #$40
        beq asItIs
        sty savedY
        peekAt casePointer, CASE_REGISTER
        ldy savedY
        and #CASE_BIT
        bne lowerCaseSet
        pla
        pha
        cmp #'a'
        bcc send
        cmp #$E0
        bcs send
        and #<~SMALL
        ora #SHIFTED
        bne send                ; always
lowerCaseSet:
        pla
        pha
        cmp #$E0
        bcs send
        cmp #'a'
        ora #SMALL
        bcc send
        and #<~(SMALL | SHIFTED)
        bne send                ; always
asItIs: pla
        pha
send:   sta PRINTER_DATA
        pla
        rts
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
        txa
        pha
        paceBy NUMBER_CYCLES
        pla
        tax
        jsr printBareNumber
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
        ldy outputIsFile
        beq move
        jsr printCharacter
        jmp sent
move:   sta PRINTER_DATA
        lda #CURSOR_RIGHT
        jsr sendCharacter
sent:   dex
        bne next
done:   rts
.endproc
