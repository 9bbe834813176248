; Loads the floats that the ROM and the cache hold ready unpacked.

.include "runtime/runtime.inc"

.segment "CODE"

; The body of a routine, which returns.
.macro takeConstant number
        storeAX near
        ldy #0
        .repeat ::NUMBER_SIZE - 1, byte
        lda (near),y
        sta number+byte
        iny
        .endrepeat
        lda (near),y
        sta number+NUMBER_SIZE-1
        rts
.endmacro

; left = the unpacked float at AX in the system map
.proc loadConstant
        takeConstant left
.endproc

; right = the unpacked float at AX in the system map
.proc constantToRight
        takeConstant right
.endproc
