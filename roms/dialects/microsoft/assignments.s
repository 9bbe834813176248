; LET and DIM.

.include "dialects/microsoft/microsoft.inc"

DEFAULT_BOUND = 10

.segment "CODE"

; [LET] target = value
.proc translateAssignment
        jsr readName
        cmp #TOKEN_EQUAL
        beq named
        cmp #'('
        jne translateUnreservedStatement
named:  jsr translateNamedTarget
        expect TOKEN_EQUAL
        jsr translateExpression
        jmp emitStore
.endproc

; DIM array(bound,...),... A plain variable in the list is simply made.
.proc translateDim
        closeBlockAfterThis     ; variables that come after it must not take its memory first
item:   jsr readName
        cmp #'('
        beq bounds
        jsr variableOrFail
        jmp more
bounds: jsr translateSubscripts
        tax
        emitWithX OPCODE_LDY_IMMEDIATE
        copyWord name, operand
        emitOperandCall dimensionArray
more:   repeatAfterComma item
        rts
.endproc

; DIM.
; in:       AX = the name, Y = the number of dimensions; the last bound in left, the others set aside
; raises:   redimensioned, illegal quantity, out of memory
.proc dimensionArray
        storeAX name
        sty dimensions
        jsr pushSubscript
        jsr findArray
        jcc makeArray
        jmp raiseRedimensioned
.endproc

; Makes an array that is used before any DIM.
.proc supplyArray
        lda #DEFAULT_BOUND
        jsr loadByte
        ldy dimensions
bound:  jsr pushLeft
        dey
        bne bound
        jmp makeArray
.endproc
