; Appends instructions to the cache.

.include "translate/translate.inc"

.segment "ZEROPAGE"
operand:        .res 2

.segment "CODE"

; Writes one byte, from any source that LDA can read, and steps Y past it.
.macro put byte
        lda byte
        sta (code),y
        iny
.endmacro

; Takes the Y bytes just written into the code, and returns.
.macro commit
        tya
        clc
        adc code
        sta code
        jcs nextCodePage
        rts
.endmacro

; Appends a call to the routine at AX, which gets `operand` in AX.
; cycles:   100, with the call
.proc appendOperandCall
        ldy #OPERAND_CALL_SIZE-2
        sta (code),y
        iny
        txa
        sta (code),y
        ldy #0
        put #OPCODE_LDA_IMMEDIATE
        put operand
        put #OPCODE_LDX_IMMEDIATE
        put operand+1
        lda #OPCODE_JSR
        sta (code),y
        ldy #OPERAND_CALL_SIZE
        commit
.endproc

; Appends a call to the routine at AX.
.proc appendCall
        ldy #1
        sta (code),y
        iny
        txa
        sta (code),y
        ldy #0
        lda #OPCODE_JSR
        sta (code),y
        ldy #CALL_SIZE
        commit
.endproc

; Appends a call to the routine at AX, and `operand` behind it for that routine to read.
.proc appendExit
        ldy #1
        sta (code),y
        iny
        txa
        sta (code),y
        iny
        put operand
        lda operand+1
        sta (code),y
        ldy #0
        lda #OPCODE_JSR
        sta (code),y
        ldy #EXIT_SIZE
        commit
.endproc

; Appends A, then X.
.proc appendPair
        ldy #0
        sta (code),y
        iny
        txa
        sta (code),y
        iny
        fallInto advanceCode
.endproc

; Takes the Y bytes at `code` into the code.
.proc advanceCode
        commit
.endproc

; Appends A.
.proc appendByte
        ldy #0
        sta (code),y
        iny
        bne advanceCode         ; always
.endproc
