; The small things in which this BASIC differs from the rest of its family.

.include "dialects/commodore/commodore.inc"

.segment "RODATA"
pi:     .byte 130, 0, $C9, $0F, $DA, $A2        ; round(pi * 2^30)

.segment "CODE"

.proc translatePi
        loadAX pi
        storeAX operand
        lda #KIND_CONSTANT
        sta kind
        rts
.endproc

; FRE, which is negative from 32768 on.
.proc signedFreeBytes
        jsr freeBytes
        jmp loadInteger
.endproc

.proc randomOfZero
        jmp nextRandom
.endproc

.proc isInputBare
        lda bareInput
        cmp #1
        rts
.endproc

; A key that is no digit is blamed on no line.
.proc raiseBadKey
        setWord position, 0
        jmp raiseSyntaxAtPosition
.endproc

; A WAIT on the keyboard buffer is a wait for a key, which costs the host nothing.
; clobbers: A
.proc whileWaiting
        lda address+1
        bne done
        lda address
        cmp #<keysWaiting
        bne done
        lda keysWaiting
        bne done
        bit KEYBOARD_STATUS
        bmi arrived
        lda #STATE_KEY
        sta HOST_STATE
        sta HOST_IDLE
        lda #STATE_RUNNING
        sta HOST_STATE
done:   rts
arrived:
        txa
        pha
        sei                     ; the program may have stopped the ticks that would fetch it
        jsr serveKeyboard
        cli
        pla
        tax
        ldy #0
        rts
.endproc

; Else a command that waits in the buffer would start the program again.
.proc dropTypedAhead
        lda #0
        sta keysWaiting
        rts
.endproc
