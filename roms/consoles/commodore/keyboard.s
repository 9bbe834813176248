; The keyboard's buffer.
;
; Keys wait in the keyboard device, where none is lost. Each tick moves one to the buffer, for listings that watch it.

.include "consoles/commodore/editor.inc"

.segment "BSS"
isPasting:      .res 1          ; not 0 between the lines of a listing: the next key must stay in the device

.segment "CODE"

; A tick's work. It uses no scratch.
.proc serveKeyboard
        jsr scanMatrix
        lda isPasting
        bne done
        ldx keysWaiting
        cpx keyBufferSize
        bcs done
        cpx #BUFFER_CAPACITY
        bcs done
        bit KEYBOARD_STATUS
        bpl done
        lda KEYBOARD_DATA
        sta keyBuffer,x
        inc keysWaiting
done:   rts
.endproc

.proc pollKey
        sta HOST_POLL
        fallInto takeKey
.endproc

; out:      A = the oldest key, or 0, with Z to match
; clobbers: X
.proc takeKey
        php
        sei
        lda keysWaiting
        beq device
        dec keysWaiting
        lda keyBuffer
        pha
        ldx #0
shift:  lda keyBuffer+1,x
        sta keyBuffer,x
        inx
        cpx #BUFFER_CAPACITY-1
        bne shift
        pla
        jmp done
device: bit KEYBOARD_STATUS
        bpl done
        lda KEYBOARD_DATA
done:   plp
        tax
        rts
.endproc

; Waits with the cursor blinking.
; out:      A = the key; or 0, with Z set, if the host wants attention
.proc waitForKey
        bit attention
        bmi broken
        jsr takeKey
        bne done
        lda #2                  ; so a machine that is given no time while it waits never shows the cursor
        sta blinkTimer
        lda #0
        sta cursorIsLit
        sta cursorHidden
wait:   sta HOST_IDLE
        lda #0
        bit attention
        bmi taken
        jsr takeKey
        beq wait
taken:  pha
        jsr stopBlinking
        pla
done:   rts
broken: lda #0
        rts
.endproc
