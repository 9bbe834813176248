; The keyboard: its buffer, the key that is held, and the cursor that blinks while a key is awaited.
;
; Keys wait in the keyboard device, where none is lost. Each tick moves one to the buffer, for listings that watch it.

.include "consoles/commodore/editor.inc"

BLINK_TICKS     = 20
BUFFER_CAPACITY = 10
MODIFIER_SHIFT  = 1

.segment "ZEROPAGE"
tickPointer:    .res 2          ; the interrupt's own

.segment "BSS"
isPasting:      .res 1          ; not 0 between the lines of a listing: the next key must stay in the device
coveredColour:  .res 1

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

; Sets heldKey, as eight times the matrix's output line plus its input line, and heldModifiers.
; The last key found wins. Line 7 comes first, because the C64's joystick looks like keys on it.
.proc scanMatrix
        lda KEYBOARD_MODIFIERS
        sta heldModifiers
        lda #NO_KEY
        sta heldKey
        lda KEYBOARD_HELD
        beq scanned

        setWord tickPointer, MATRIX_OUTPUT
        ldx #7 * 8
        lda #%01111111
line:   pha
        ldy #0
        sta (tickPointer),y
        ldy #MATRIX_INPUT - MATRIX_OUTPUT
        lda (tickPointer),y
        ldy #8
key:    lsr
        bcs up
        jsr noteKey
up:     inx
        dey
        bne key
        txa
        sec
        sbc #2 * 8              ; back over this line's keys and the next line's
        tax
        pla
        sec
        ror
        bcs line
        lda #MATRIX_AT_REST
        sta (tickPointer),y     ; Y is 0
scanned:
        lda heldKey
        sta heldKeyAgain
        rts
.endproc

; in:       X = the number of a key that is down
; clobbers: nothing
.proc noteKey
        cpx #KEY_LEFT_SHIFT
        beq shift
        cpx #KEY_RIGHT_SHIFT
        beq shift
        cpx #KEY_LOGO
        beq done
        cpx #KEY_CONTROL
        beq done
        stx heldKey
done:   rts
shift:  pha
        lda heldModifiers
        ora #MODIFIER_SHIFT
        sta heldModifiers
        pla
        rts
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

.proc startConsole
        lda #0
        sta isPasting
        sta isTyping
        sta cursorIsLit
        sta outputIsFile
        sta outputIsDrive
        sta rowContinues+ROWS
        sta quoteMode
        sta insertCount
        sta reversed
        sta keysWaiting
        sta caseLocked
        lda #1
        sta cursorHidden
        sta blinkTimer
        lda #DEVICE_SCREEN
        sta outputDevice
        lda #NO_KEY
        sta heldKey
        sta heldKeyAgain
        lda #BUFFER_CAPACITY
        sta keyBufferSize
        lda #FIRST_TEXT_COLOUR
        sta textColour
        jmp eraseScreen
.endproc
