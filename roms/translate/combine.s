; Emits the code for a binary operator, in the cheapest form that its two operands allow.

.include "translate/combine.inc"

.segment "RODATA"
; A relation's mask for swapped operands
mirrored:
        .repeat RELATION_MASK + 1, mask
        .byte mask & EQUAL | (mask & LESS <> 0) * GREATER | (mask & GREATER <> 0) * LESS
        .endrepeat

.segment "CODE"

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
        pushWord operand
        jsr takeHeld
        jsr emitLoad
        pullWord operand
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
