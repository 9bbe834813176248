; Copies stretches of the machine's memory.

.include "runtime/runtime.inc"

.segment "ZEROPAGE"
source:         .res 2
destination:    .res 2
count:          .res 2

.segment "CODE"

; Copies `count` bytes from `source` to `destination`. The two may overlap.
; clobbers: A, X, Y, source, destination
.proc moveMemory
        compareWords source, destination
        bcc moveFromTheEnd
        ldy #0
        ldx count+1
        beq rest
page:   lda (source),y
        sta (destination),y
        iny
        bne page
        inc source+1
        inc destination+1
        dex
        bne page
rest:   cpy count
        beq done
        lda (source),y
        sta (destination),y
        iny
        bne rest                ; always
done:   rts
.endproc

; moveMemory for a destination above its source.
.proc moveFromTheEnd
        lda source+1
        clc
        adc count+1
        sta source+1
        lda destination+1
        clc
        adc count+1
        sta destination+1
        ldx count+1
        ldy count
        beq nextPage
byte:   dey
        lda (source),y
        sta (destination),y
        tya
        bne byte
nextPage:
        txa
        beq done
        dec source+1
        dec destination+1
        dex
        jmp byte
done:   rts
.endproc
