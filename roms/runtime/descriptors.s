; Moves the string to and from descriptors.

.include "runtime/runtime.inc"

.segment "CODE"

; The string = the descriptor at AX
.proc loadString
        storeAX address
        ldy #0
        lda (address),y
        sta stringLength
        .repeat 2, byte
        iny
        lda (address),y
        sta stringAddress+byte
        .endrepeat
        .if ::LONG_STRINGS
        iny
        lda (address),y
        sta stringLength+1
        .endif
        rts
.endproc

; Makes the descriptor at `target` the string's.
; clobbers: A, Y
.proc describeAtTarget
        ldy #0
        lda stringLength
        sta (target),y
        .repeat 2, byte
        iny
        lda stringAddress+byte
        sta (target),y
        .endrepeat
        .if ::LONG_STRINGS
        iny
        lda stringLength+1
        sta (target),y
        .endif
        rts
.endproc
