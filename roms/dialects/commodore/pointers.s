; BASIC's pointers, as listings PEEK and POKE them from address 43 on.
;
; The real ones are out of reach, so that no stray POKE can hurt them in mid-statement. They are copied out before a
; listing can look, and back when it has changed them.

.include "dialects/commodore/commodore.inc"

FIRST_PUBLIC = 43
RUNNING_LINE = 57
DATA_LINE    = 63
LAST_PUBLIC  = 66

.segment "RODATA"
ours:           .byte programStart, variablesStart, variablesEnd, arraysEnd, stringsStart, memoryTop, dataPosition
theirs:         .byte 43,           45,             47,           49,        51,           55,        65
POINTER_COUNT = * - theirs

.segment "BSS"
changed:        .res 1

.segment "CODE"

; out:      C set if `address` is one of the public pointers; A = its low byte
.proc isPublic
        lda address+1
        bne no
        lda address
        unlessBetween FIRST_PUBLIC, LAST_PUBLIC, no
        sec
        rts
no:     clc
        rts
.endproc

; Keeps `address`, `position` and left.
.proc beforeAccess
        jsr isPublic
        bcs public
        rts
public: pha
        pushWord position
        lda address
        cmp #RUNNING_LINE
        bcc pointers
        jsr publishLines
pointers:
        jsr publishPointers
        pullWord position
        pla
        sta address
        lda #0
        sta address+1
        rts
.endproc

.proc publishLines
        jsr locateCaller
        jsr lineAtPosition
        copyWord lineNumber, PAGE_ZERO+RUNNING_LINE
        lda dataPosition        ; the character before it, which is still in the item's line
        sec
        sbc #1
        sta position
        lda dataPosition+1
        sbc #0
        sta position+1
        jsr lineAtPosition
        copyWord lineNumber, PAGE_ZERO+DATA_LINE
        rts
.endproc

; The arrays move down to the variables, where listings expect them.
.proc publishPointers
        jsr closeGap
        lda #POINTER_COUNT-1
next:   pha
        jsr selectPointer
        .repeat 2, byte
        lda byte,x
        sta PAGE_ZERO+byte,y
        .endrepeat
        pla
        sec
        sbc #1
        bcs next
        rts
.endproc

; in:       A = which pointer
; out:      X = our address for it, Y = the public one
.proc selectPointer
        tay
        ldx ours,y
        lda theirs,y
        tay
        rts
.endproc

.proc afterPoke
        jsr isPublic
        bcs adoptPointers
        rts
.endproc

; out:      C set if any pointer has changed
.proc adoptPointers
        lda #0
        sta changed
        lda #POINTER_COUNT-1
next:   pha
        jsr selectPointer
        .repeat 2, byte
        lda PAGE_ZERO+byte,y
        eor byte,x
        ora changed
        sta changed
        lda PAGE_ZERO+byte,y
        sta byte,x
        .endrepeat
        pla
        sec
        sbc #1
        bcs next
        lda changed
        beq done                ; C clear from the loop

        copyWord variablesEnd, arraysStart
        ldx #memoryTop
        jsr limitToRam
        ldx #stringsStart
        jsr limitToRam
        jsr forgetCollections
        sec
done:   rts
.endproc

; The collector has marks only as far as RAM_END.
; in:       X = the address of a pointer
.proc limitToRam
        lda 1,x
        cmp #>RAM_END
        bcc done
        lda #>RAM_END
        sta 1,x
        lda #<RAM_END
        sta 0,x
done:   rts
.endproc
