; Translates expressions in one pass, by precedence climbing over the dialect's tables.
;
; Two delays keep the code short. A constant or a variable emits nothing until its operator is known, and then
; mostly becomes that operator's operand. And a value in left is set aside only when something else needs left.

.include "translate/translate.inc"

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

; A relation's mask for swapped operands
mirrored:
        .repeat RELATION_MASK + 1, mask
        .byte mask & EQUAL | (mask & LESS <> 0) * GREATER | (mask & GREATER <> 0) * LESS
        .endrepeat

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

; Makes the number in left, at this moment, the operand just read.
.proc literalFromLeft
        lda left+EXPONENT
        bne float
        .assert KIND_INTEGER = 0, error, "the exponent must serve as the kind"
        sta kind
        copyWord left+INTEGER, operand
        rts
float:  jsr newDataEntry
        ldy #NUMBER_SIZE-1
copy:   lda left,y
        sta (pool),y
        dey
        bpl copy
        lda #KIND_CONSTANT
        sta kind
        rts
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
        lda operand
        pha
        lda operand+1
        pha
second: lda kind
        pha
        lda heldKind
        jsr translateAbove
        pla
        sta heldKind
        cmp #KIND_NUMBER
        bcs restored
        pla
        sta heldOperand+1
        pla
        sta heldOperand
restored:
        pla
        sta operator
        jsr combine
        jmp next
tooDeep:
        jmp failOutOfMemory
.endproc

; Keeps a first operand whose code has been emitted safe from the second.
; in:       A = the operator, X = kind
.proc holdComputed
        cpx #KIND_TRUTH
        bcc number
        bne string
        and #<~RELATION_MASK
        tay
        lda operatorFormsHigh+FORM_TRUTHS,y
        beq arithmetic
        emitLastCall pushTruth
arithmetic:
        jsr emitLoad
number: inc leftIsBusy
        rts
string: emitLastCall pushString
.endproc

; Emits `operator` for the held operand and the one just read.
.proc combine
        lda heldKind
        ora kind
        bmi combineStrings
        lda heldKind
        cmp #KIND_NUMBER
        bcc combineDelayed
        bne truthStacked
        lda kind
        cmp #KIND_NUMBER
        bcs stacked
        dec leftIsBusy          ; the second operand emitted nothing, so the first is still in left
        jmp emitForm

truthStacked:
        cmp kind
        bne stacked
        lda #FORM_TRUTHS
        jsr emitRoutine
        lda #KIND_TRUTH
        sta kind
        rts
stacked:
        jsr emitLoad
        jsr mirrorOperator
        lda #FORM_STACKED
        jmp emitForm
.endproc

; combine, when either operand is a string.
.proc combineStrings
        bit heldKind
        bpl mismatch
        lda operator
        and #<~RELATION_MASK
        tay
        bit kind
        bpl withNumber
        lda operatorFormsHigh+FORM_STRINGS,y
        beq mismatch
        lda #FORM_STRINGS
        jsr emitForm
        lda kind
        cmp #KIND_TRUTH
        beq done
        lda #KIND_FRESH
        sta kind
done:   rts

withNumber:
        lda operatorFormsHigh+FORM_MIXED,y
        beq mismatch
        jsr emitLoad
        lda #KIND_SLICE
        sta kind
        lda #FORM_MIXED
        jmp emitRoutine
mismatch:
        jmp failMismatch
.endproc

; combine, when nothing has been emitted for the first operand.
.proc combineDelayed
        lda operator
        and #<~RELATION_MASK
        tay
        lda kind
        cmp #KIND_NUMBER
        bcs secondComputed
        lda heldKind            ; an integer is the cheapest second operand
        .assert KIND_INTEGER = 0, error, "a zero test must find it"
        ora operatorFormsHigh+FORM_PLAIN,y
        beq swapped
        lda kind
        pha
        lda operand
        pha
        lda operand+1
        pha
        jsr takeHeld
        jsr emitLoad
        pla
        sta operand+1
        pla
        sta operand
        pla
        jmp emitForm

secondComputed:
        lda operatorFormsHigh+FORM_PLAIN,y
        bne inOrder
swapped:
        jsr emitLoad
        jsr mirrorOperator
        jsr takeHeld
        jmp emitForm
inOrder:
        jsr emitLoad
        emitCall leftToRight
        jsr takeHeld
        jsr emitLoad
        lda #FORM_PLAIN
        jmp emitForm
.endproc

; Makes the held operand the present one.
; out:      A = kind
.proc takeHeld
        copyWord heldOperand, operand
        lda heldKind
        sta kind
        rts
.endproc

; Adjusts `operator`, if it is a relation, for operands that have changed places.
.proc mirrorOperator
        lda operator
        and #RELATION_MASK
        tay
        eor operator
        ora mirrored,y
        sta operator
        rts
.endproc

; Emits form A of `operator`, and sets `kind` to a number or a truth.
.proc emitForm
        jsr emitRoutine
        lda operator
        and #RELATION_MASK
        bne relation
        lda #KIND_NUMBER
        sta kind
        rts
relation:
        tax
        lda #KIND_TRUTH
        sta kind
        lda #OPCODE_AND_IMMEDIATE
        jmp appendPair
.endproc

; Emits the call for form A of `operator`.
.proc emitRoutine
        cmp #FORM_STACKED
        eor operator            ; the row from the operator, the column from A
        and #RELATION_MASK
        eor operator
        tay
        lda operatorFormsLow,y
        ldx operatorFormsHigh,y
        jcc appendOperandCall
        jmp appendCall
.endproc
