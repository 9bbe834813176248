; Reads one item of a DATA statement or of a typed answer. Both are split alike.
;
; Each routine starts at text + Y, and leaves in Y and A the index and the character of what ends the item:
; a comma, a colon or a zero. It sets C if the item is faulty.

.include "dialects/microsoft/microsoft.inc"

.segment "CODE"

; out:      left
; raises:   overflow
.proc readNumberItem
        lda #$FF
        sta textEnd
        jsr scanSignedNumber
        jcs raiseOverflow
        fallInto checkItemEnd
.endproc

; Only spaces may come before the end of the item.
.proc checkItemEnd
        dey
space:  iny
        lda (text),y
        beq ended
        cmp #' '
        beq space
        cmp #','
        beq ended
        cmp #':'
        beq ended
        sec
        rts
ended:  clc
        rts
.endproc

; out:      the string, which is still part of the text
.proc readStringItem
        start = count

        dey
space:  iny
        lda (text),y
        cmp #' '
        beq space
        cmp #QUOTE
        beq quoted

        sty start
        dey
bare:   iny
        lda (text),y
        beq measure
        cmp #':'
        beq measure
        cmp #','
        bne bare
        beq measure             ; always

quoted: iny
        sty start
        dey
inside: iny
        lda (text),y
        beq measure
        cmp #QUOTE
        bne inside
        jsr describe
        iny
        jmp checkItemEnd

measure:
        jsr describe
        jmp checkItemEnd

describe:
        tya
        sec
        sbc start
        sta stringLength
        lda start
        offsetByA text, stringAddress
        rts
.endproc
