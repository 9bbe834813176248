; Reads quoted text.

.include "translate/translate.inc"

.segment "ZEROPAGE"
literalLength:  .res 1

.segment "CODE"

; Passes a string literal. One with no closing quote runs to the end of the line.
; out:      operand = its first character
.proc readLiteral
        ldy textIndex
        tya
        sec
        adc text
        sta operand
        lda text+1
        adc #0
        sta operand+1
next:   iny
        lda (text),y
        cmp #QUOTE+1
        bcs next
        cmp #QUOTE
        beq measure
        tax
        bne next
        sta token
measure:
        tax
        tya
        clc
        sbc textIndex
        sta literalLength
        sty textIndex
        txa
        jne nextToken
        rts
.endproc

; Emits a call to the routine at AX, which gets the literal just read: its address in AX, its length in Y.
.proc emitTextCall
        storeAX near
        ldx literalLength
        emitWithX OPCODE_LDY_IMMEDIATE
        fetchAX near
        jmp appendOperandCall
.endproc
