; The generator behind RND: a 32-bit xorshift. One seed gives one game in every release, so it never changes.

.include "numbers/workspace.inc"

WARM_UP_STEPS = 8

.segment "BSS"
randomState:    .res 4          ; high byte first, never zero

.segment "CODE"

; Seeds the generator again if the host has a new seed. Called before each command.
; clobbers: A, X, Y, left
.proc takeNewSeed
        bit HOST_NEW_SEED
        bmi seedRandom
        rts
.endproc

; Seeds the generator from the host, as RND(-seed) would. A seed of 0 acts as 1.
; clobbers: A, X, Y, left
.proc seedRandom
        ldx #0
        stx left+GUARD
        ldy #MANTISSA_SIZE - 1
nextByte:
        lda HOST_SEED,y
        sta left+MANTISSA,x
        inx
        dey
        bpl nextByte
scale:  lda #LONG_EXPONENT
        sta left+EXPONENT
        jsr normalize
        lda left+EXPONENT
        bne seedFromFloat
        inc left+MANTISSA+3
        bne scale               ; always
.endproc

; Starts the sequence from a mantissa, with its exponent in every byte.
; in:       left, a float
; out:      left = the first number of the sequence
; clobbers: A, X, Y
.proc seedFromFloat
        ldx #MANTISSA_SIZE - 1
nextByte:
        lda left+MANTISSA,x
        eor left+EXPONENT
        sta randomState,x
        dex
        bpl nextByte
        ora randomState+1
        ora randomState+2
        ora randomState+3
        bne warmUp
        inc randomState+3
warmUp: lda #WARM_UP_STEPS
nextStep:
        pha
        jsr nextRandom
        pla
        sec
        sbc #1
        bne nextStep
        rts
.endproc

; Steps the generator: s ^= s << 8; s ^= s >> 9; s ^= s << 23.
; out:      left = s / 2^32
; clobbers: A, X, Y
.proc nextRandom
        .repeat 3, byte         ; s << 8
        lda randomState+byte
        eor randomState+byte+1
        sta randomState+byte
        .endrepeat

        lda randomState         ; s >> 9
        lsr a
        tax
        lda randomState+1
        ror a
        tay
        lda randomState+2
        ror a
        eor randomState+3
        sta randomState+3
        tya
        eor randomState+2
        sta randomState+2

        lsr a                   ; s << 23
        lda randomState+3
        ror a
        eor randomState
        sta randomState
        txa                     ; the top byte of s >> 9, still to go in
        bcc combine
        eor #TOP_BIT
combine:
        eor randomState+1
        sta randomState+1
        fallInto lastRandom
.endproc

; out:      left = s / 2^32, with no step
; clobbers: A, X, Y
.proc lastRandom
        copyBytes MANTISSA_SIZE, randomState, left+MANTISSA
        lda #0
        sta left+GUARD
        sta left+SIGN
        lda #BIAS
        sta left+EXPONENT
        jmp normalize
.endproc
