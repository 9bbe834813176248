; Fills stretches of the machine's memory.

.include "runtime/runtime.inc"

UNROLLED = 4

.segment "CODE"

; Clears `count` bytes at `destination`.
; clobbers: A, X, Y, destination
.proc zeroMemory
        lda #0
        fallInto fillMemory
.endproc

; The same, with A in each.
.proc fillMemory
        ldy #0
        ldx count+1
        beq rest
page:   .repeat ::UNROLLED
        sta (destination),y
        iny
        .endrepeat
        bne page
        inc destination+1
        dex
        bne page
rest:   ldy count
        beq done
byte:   dey
        sta (destination),y
        bne byte
done:   rts
.endproc
