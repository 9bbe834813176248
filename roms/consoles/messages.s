; Prints the ROM's own words, on any console.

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
