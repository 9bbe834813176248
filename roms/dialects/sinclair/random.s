; RND and RANDOMIZE.

.include "dialects/sinclair/sinclair.inc"

RND_FACTOR    = 75

.segment "RODATA"
oneIn65536:     .byte 128 - 15, 0, $80, $00, $00, $00   ; unpacked

.segment "CODE"

; RND, as the manuals give it: seed = 75 * (seed + 1) mod 65537 - 1, and left = seed / 65536.
; Since 65536 is -1 in that modulus, the product's remainder is its low 16 bits less the rest.
.proc nextRandom
        low = count

        getSystem SYSTEM_SEED
        ldy #RND_FACTOR
        jsr multiplyBytes
        clc
        adc #RND_FACTOR
        sta low
        bcc carried
        iny
carried:
        sty low+1
        getSystem SYSTEM_SEED + 1
        ldy #RND_FACTOR
        jsr multiplyBytes
        clc
        adc low+1
        sta low+1
        bcc summed
        iny
summed: sty address
        lda low
        sec
        sbc address
        sta low
        lda low+1
        sbc #0
        sta low+1
        bcc reduced             ; adding 65537 and taking 1 away leaves these 16 bits as they are
        decrementWord low
reduced:
        fetchAX low
        putSystemWord SYSTEM_SEED
        fetchAX low
        jsr fromUnsigned
        loadAX oneIn65536
        jmp multiplyConstant
.endproc

; RANDOMIZE. For 0 the clock is mixed with the host's seed, since a run from a script always starts at the same time.
; raises:   out of range
.proc randomize
        jsr toWhole
        cpx #0
        bne set
        tay
        bne set
        getSystemWord SYSTEM_FRAMES
        pha
        txa
        eor HOST_SEED+1
        tax
        pla
        eor HOST_SEED
set:    putSystemWord SYSTEM_SEED
        rts
.endproc
