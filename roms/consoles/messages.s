; Prints the ROM's own words and numbers, on any console.

.include "consoles/console.inc"

.segment "CODE"

; Prints the zero-terminated text at AX in the system map.
.proc printMessage
        storeAX near
        ldy #0
next:   lda (near),y
        beq done
        jsr printCharacter
        iny
        bne next                ; always
done:   rts
.endproc

.proc printBareNumber
        ldy #0
next:   lda numberText,y
        jsr printCharacter
        iny
        dex
        bne next
        rts
.endproc
