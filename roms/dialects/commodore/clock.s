; The sixtieths of a second that TI and TI$ count, and ST: the names that are no variables.

.include "dialects/commodore/commodore.inc"

TICKS_A_SECOND = 60
TICKS_A_DAY    = 24 * 60 * 60 * TICKS_A_SECOND
CLOCK_SIZE     = 3
CLOCK_DIGITS   = 6

.segment "BSS"
ticks:          .res CLOCK_SIZE ; low byte first

; What each digit of HHMMSS is worth
.segment "RODATA"
digitTicks:
        .faraddr 36000 * TICKS_A_SECOND, 3600 * TICKS_A_SECOND
        .faraddr 600 * TICKS_A_SECOND, 60 * TICKS_A_SECOND
        .faraddr 10 * TICKS_A_SECOND, TICKS_A_SECOND

.segment "CODE"

; A tick's work. It uses no scratch.
.proc advanceClock
        inc jiffyClock+2
        bne counted
        inc jiffyClock+1
        bne counted
        inc jiffyClock
counted:
        lda jiffyClock+2
        cmp #<TICKS_A_DAY
        lda jiffyClock+1
        sbc #>TICKS_A_DAY
        lda jiffyClock
        sbc #^TICKS_A_DAY
        bcc done
        lda #0
        .repeat ::CLOCK_SIZE, byte
        sta jiffyClock+byte
        .endrepeat
done:   rts
.endproc

; out:      C set and AX = the routine that reads `name`, if it is reserved
.proc findReservedName
        lda name
        ldx name+1
        cmp #'S'
        bne notStatus
        cpx #'T'
        bne no
        loadAX readStatus
        rts                     ; C set by the match, here and below
notStatus:
        cmp #'T'
        bne no
        cpx #'I'
        bne notTicks
        loadAX readTicks
        rts
notTicks:
        cpx #'I' | TYPE_BIT
        bne no
        loadAX readTime
        rts
no:     clc
        rts
.endproc

; ST
.proc readStatus
        lda fileStatus
        jmp loadByte
.endproc

.proc takeTicks
        php
        sei
        .repeat ::CLOCK_SIZE, byte
        lda jiffyClock + CLOCK_SIZE-1 - byte
        sta ticks+byte
        .endrepeat
        plp
        rts
.endproc

; TI
.proc readTicks
        jsr takeTicks
        fetchAX ticks
        jsr fromUnsigned
        lda ticks+2
        beq done
        jsr pushLeft
        lda ticks+2
        jsr loadByte
        .repeat 2
        loadAX 256
        jsr integerToRight
        jsr multiply
        .endrepeat
        jsr popRight
        jmp add
done:   rts
.endproc

; TI$
.proc readTime
        jsr takeTicks
        lda #0
        sta stringLength
        lda #CLOCK_DIGITS
        jsr newString
        copyWord stringsStart, stringAddress
        ldx #0
digit:  ldy #'0' - 1
again:  iny
        sec
        .repeat ::CLOCK_SIZE, byte
        lda ticks+byte
        sbc digitTicks+byte,x
        sta ticks+byte
        .endrepeat
        bcs again
        jsr addDigitTicks
        tya
        ldy stringLength
        sta (stringAddress),y
        inc stringLength
        .repeat ::CLOCK_SIZE
        inx
        .endrepeat
        cpx #CLOCK_DIGITS * CLOCK_SIZE
        bne digit
        rts
.endproc

; in:       X = an offset in digitTicks
; clobbers: A
.proc addDigitTicks
        clc
        .repeat ::CLOCK_SIZE, byte
        lda ticks+byte
        adc digitTicks+byte,x
        sta ticks+byte
        .endrepeat
        rts
.endproc

; TI$ = the string
; raises:   illegal quantity, unless it is six digits
.proc storeReservedString
        lda stringLength
        cmp #CLOCK_DIGITS
        bne illegal
        ldx #0
        stx count
        .repeat ::CLOCK_SIZE, byte
        stx ticks+byte
        .endrepeat
digit:  ldy count
        lda (stringAddress),y
        eor #'0'
        cmp #10
        bcs illegal
        tay
        beq added
again:  jsr addDigitTicks
        dey
        bne again
added:  inc count
        .repeat ::CLOCK_SIZE
        inx
        .endrepeat
        cpx #CLOCK_DIGITS * CLOCK_SIZE
        bne digit

        php
        sei
        .repeat ::CLOCK_SIZE, byte
        lda ticks+byte
        sta jiffyClock + CLOCK_SIZE-1 - byte
        .endrepeat
        plp
        rts
illegal:
        jmp raiseIllegalQuantity
.endproc
