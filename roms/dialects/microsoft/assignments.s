; LET, DIM, and the list of targets that READ, INPUT and GET share.

.include "dialects/microsoft/microsoft.inc"

DEFAULT_BOUND = 10

.segment "BSS"
readers:        .res 2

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

; target,...: each gets a value from a routine.
; in:       AX = the address of two words: the routine for a number, then the one for a string
.proc translateTargets
        storeAX readers
next:   jsr translateTarget
        copyWord readers, near
        ldx #KIND_NUMBER
        ldy #1
        bit targetKind
        bpl emit
        ldx #KIND_STORED
        ldy #3
emit:   stx kind
        lda (near),y
        tax
        dey
        lda (near),y
        jsr appendCall
        jsr emitStore
        repeatAfterComma next
        rts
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
