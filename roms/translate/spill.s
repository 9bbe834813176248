; Lets expressions nest deeper than the 6502's stack would: the parser's part of it is moved out of the way.

.include "translate/translate.inc"

; Each holds some fifteen brackets more.
SPILL_PAGES = 2

.segment "PAGES"
spilled:        .res SPILL_PAGES * 256

.segment "BSS"
spills:         .res 1          ; how many of those pages are in use
spillFloor:     .res 1          ; the precedence, on its way

.segment "CODE"

; As translateAbove, for when the stack is nearly full.
.proc translateOnFreshStack
        sta spillFloor
        lda spills
        cmp #SPILL_PAGES
        jcs failOutOfMemory
        jsr pointAtSpill
        inc spills
        ldy #0
moveOut:
        pla
        sta (near),y
        iny
        tsx
        cpx translatorStack
        bne moveOut
        tya
        pha

        lda spillFloor
        jsr translateAbove

        dec spills
        jsr pointAtSpill
        pla
        tay
moveBack:
        dey
        lda (near),y
        pha
        tya
        bne moveBack
        rts
.endproc

; out:      near = the first page that is not in use
; clobbers: A
.proc pointAtSpill
        lda #<spilled
        sta near
        lda spills
        clc
        adc #>spilled
        sta near+1
        rts
.endproc
