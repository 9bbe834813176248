; Translates expressions in one pass, by precedence climbing over the dialect's tables.
;
; Two delays keep the code short. A constant or a variable emits nothing until its operator is known, and then
; mostly becomes that operator's operand. And a value in left is set aside only when something else needs left.

.include "translate/combine.inc"

.segment "ZEROPAGE"
kind:           .res 1
leftIsBusy:     .res 1          ; not 0 while left holds an operand that waits for its partner
heldKind:       .res 1          ; the first operand, while the two are combined
heldOperand:    .res 2
operator:       .res 1

.segment "RODATA"
.define LOADERS loadInteger, loadConstant, loadVariable
loadersLow:     .lobytes LOADERS
loadersHigh:    .hibytes LOADERS

.segment "CODE"

; Translates an expression whose value ends up in left.
.proc translateNumber
        jsr translateExpression
        fallInto emitLoad
.endproc

; Brings the number just read into left, or fails if it is a string.
.proc emitLoad
        ldy kind
        cpy #KIND_NUMBER
        bcs computed
        lda leftIsBusy
        beq free
        jsr emitSaveLeft
        ldy kind
free:   lda #KIND_NUMBER
        sta kind
        lda loadersLow,y
        ldx loadersHigh,y
        jmp appendOperandCall
computed:
        bne other
        rts
other:  cpy #KIND_TRUTH
        jne failMismatch
        lda #KIND_NUMBER
        sta kind
        emitLastCall truthToLeft
.endproc

; Frees left for code that will change it.
.proc emitSaveLeft
        lda leftIsBusy
        bne busy
        rts
busy:   lda #0
        sta leftIsBusy
        emitLastCall pushLeft
.endproc

; Translates an expression whose value ends up as the string.
.proc translateString
        jsr translateExpression
        bit kind
        jpl failMismatch
        rts
.endproc

; (number), into left
.proc translateBracketedNumber
        expect '('
        jsr translateNumber
        expectLast ')'
.endproc

; Translates an expression whose truth ends up in Z.
.proc translateCondition
        jsr translateExpression
        lda kind
        cmp #KIND_TRUTH
        bne number
        rts
number: jsr emitLoad
        emitLastCall testLeft
.endproc

; out:      kind, operand
.proc translateExpression
        lda #0
        fallInto translateAbove
.endproc

; Translates an operand and the operators behind it whose precedence is above A.
; out:      kind, operand
.proc translateAbove
        tsx
        cpx #STACK_RESERVE
        bcc tooDeep
        pha
        jsr translatePrimary
next:   pla
        ldx token
        cmp precedences,x
        bcc binds
        rts

binds:  pha
        lda precedences,x
        sta heldKind            ; free until the operands are combined
        jsr readOperator
        pha
        ldx kind
        cpx #KIND_NUMBER
        bcc delayed
        jsr holdComputed
        jmp second
delayed:
        pushWord operand
second: lda kind
        pha
        lda heldKind
        jsr translateAbove
        pla
        sta heldKind
        cmp #KIND_NUMBER
        bcs restored
        pullWord heldOperand
restored:
        pla
        sta operator
        jsr combine
        jmp next
tooDeep:
        jmp translateOnFreshStack
.endproc
