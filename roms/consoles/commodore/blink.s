; The cursor that blinks while a key is awaited.

.include "consoles/commodore/editor.inc"

BLINK_TICKS     = 20

.segment "ZEROPAGE"
tickPointer:    .res 2          ; the interrupt's own

.segment "BSS"
coveredColour:  .res 1

.segment "CODE"

; Leaves the cell under the cursor as it was.
.proc stopBlinking
        php
        sei
        lda #1
        sta cursorHidden
        lda cursorIsLit
        beq done
        jsr flipCursor
done:   plp
        rts
.endproc

; A tick's work. It uses no scratch.
.proc blinkCursor
        lda cursorHidden
        bne done
        dec blinkTimer
        beq flipCursor
done:   rts
.endproc

.proc flipCursor
        lda #BLINK_TICKS
        sta blinkTimer
        copyWord lineAddress, tickPointer
        ldy cursorColumn
        lda (tickPointer),y
        eor #REVERSE_BIT
        sta (tickPointer),y
        lda colourAddress+1
        sta tickPointer+1
        lda cursorIsLit
        eor #1
        sta cursorIsLit
        beq restore
        lda (tickPointer),y
        sta coveredColour
        lda textColour
        sta (tickPointer),y
        rts
restore:
        lda coveredColour
        sta (tickPointer),y
        rts
.endproc
