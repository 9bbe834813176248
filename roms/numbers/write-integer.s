; From an integer to its decimal digits, by subtracting powers of ten.

.include "numbers/workspace.inc"
.include "numbers/decimal.inc"

.segment "BSS"
numberText:     .res NUMBER_TEXT_SIZE

.segment "CODE"

; Writes the digits of an integer's size, in ASCII.
; in:       left, an integer; X = where to start in numberText
; out:      X = the index after the last digit
; clobbers: A, Y, left, counter
.proc writeInteger
        bit left+INTEGER+1
        bpl isPositive
        negateWord left+INTEGER
isPositive:
        lda left+INTEGER+1
        bne overByte
        lda left+INTEGER
        cmp #10
        bcc units
        cmp #100
        bcc tens
overByte:
        ldy #<LAST_PLACE
findPlace:
        lda left+INTEGER
        cmp placesLow,y
        lda left+INTEGER+1
        sbc placesHigh,y
        bcs nextPlace
        dey
        bpl findPlace           ; always: the number is at least 100
nextPlace:
        lda #'0'
        sta numberText,x
        sec
takePlace:
        lda left+INTEGER
        sbc placesLow,y
        sta counter
        lda left+INTEGER+1
        sbc placesHigh,y
        bcc placeDone
        sta left+INTEGER+1
        lda counter
        sta left+INTEGER
        inc numberText,x
        bne takePlace           ; always
placeDone:
        inx
        dey
        bpl nextPlace
        lda left+INTEGER
tens:   jsr splitPair
        pha
        tya
        ora #'0'
        sta numberText,x
        inx
        pla
units:  ora #'0'
        sta numberText,x
        inx
        rts
.endproc

; in:       A, under 100
; out:      Y = its tens, A = its units
.proc splitPair
        ldy #<-1
        cmp #50
        bcc under50
        sbc #50
        ldy #5 - 1
under50:
        sec
nextTen:
        iny
        sbc #10
        bcs nextTen
        adc #10
        rts
.endproc

.segment "RODATA"

.define PLACES 100, 1000, 10000
placesLow:      .lobytes PLACES
placesHigh:     .hibytes PLACES
LAST_PLACE = * - placesHigh - 1
