; BEEP, IN and OUT. There is no Z80, but the ports that listings use are here: keys, joystick and border.

.include "dialects/sinclair/spectrum/spectrum.inc"

LONGEST_BEEP  = 10              ; seconds
LOWEST_PITCH  = -60             ; semitones from middle C
HIGHEST_PITCH = 69
A_PITCH       = 9
A_HERTZ       = 440

JOYSTICK_ADDRESS = 31
BORDER_BITS      = %111
UNUSED_KEY_BITS  = %01000000    ; the tape input, which is silent

.segment "CODE"

; BEEP seconds, pitch
; raises:   out of range
.proc beep
        with compareInteger, LOWEST_PITCH
        and #LESS
        bne outside
        with compareInteger, HIGHEST_PITCH + 1
        and #LESS
        beq outside
        with subtractInteger, A_PITCH
        with divideInteger, -12
        jsr leftToRight
        with loadInteger, 2
        jsr power
        with multiplyInteger, CLOCK / 4 / 20
        with divideInteger, A_HERTZ / 20
        jsr toWhole
        pha
        txa
        pha

        jsr popLeft
        with compareInteger, LONGEST_BEEP
        and #GREATER
        bne outside
        with multiplyInteger, TONE_TICKS_A_SECOND
        jsr toWhole
        tay
        pla
        sta left+INTEGER+1
        pla
        sta left+INTEGER
        tya
        jmp playTone
outside:
        jmp raiseOutOfRange
.endproc

; IN port. Any even one reads the keys, in the rows that its high byte selects.
.proc readPort
        jsr toWhole
        cmp #JOYSTICK_ADDRESS
        beq joystick
        lsr
        lda #$FF
        bcs known
        sta HOST_POLL
        txa
        tay
        setWord address, KEY_ROWS
        lda (address),y
        and #<~UNUSED_KEY_BITS
known:  jmp loadByte
joystick:
        ldy #JOYSTICK_PORT
        lda (ports),y
        jmp loadByte
.endproc

; OUT port, byte. Any even one sets the border.
.proc writePort
        jsr toSignedByte
        pha
        jsr popWhole
        lsr
        pla
        bcs done
        and #BORDER_BITS
        jmp setBorderOnly
done:   rts
.endproc
