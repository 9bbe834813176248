; The loudspeaker, which a counter drives.

.include "consoles/spectrum/spectrum.inc"

.segment "BSS"
ticksLeft:      .res 2

.segment "CODE"

; Sounds the tone in the integer of `left`, as TONE_PORT takes it, for AX ticks.
; raises:   break
.proc playTone
        TICK = PACE_TIME(1000000 / TONE_TICKS_A_SECOND)

        storeAX ticksLeft
        jsr startWaiting
        fetchAX left+INTEGER
        jsr setTone
        lda ticksLeft
        ldy #TICK
        jsr multiplyBytes
        pha
        tya
        tax
        pla
hold:   jsr holdFor
        bit attention
        jmi raiseBreak
        lda ticksLeft+1
        beq silence
        dec ticksLeft+1
        loadAX 256 * TICK
        jmp hold
.endproc

; Ends any tone.
.proc silence
        lda #0
        tax
        fallInto setTone
.endproc

.proc setTone
        putPort TONE_PORT
        txa
        putPort TONE_PORT + 1
        rts
.endproc
