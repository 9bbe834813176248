; Finds the key that is held, in the keyboard's matrix, at each tick.

.include "consoles/commodore/editor.inc"

MODIFIER_SHIFT  = 1

.segment "CODE"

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
