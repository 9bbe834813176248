; The binary operators: how tightly each binds, and the routines that it becomes.

.include "dialects/microsoft/microsoft.inc"
.include "translate/operators.inc"
.include "runtime/forms.inc"

        bindsAt TOKEN_PLUS,    PRECEDENCE_SUM
        bindsAt TOKEN_MINUS,   PRECEDENCE_SUM
        bindsAt TOKEN_TIMES,   PRECEDENCE_PRODUCT
        bindsAt TOKEN_OVER,    PRECEDENCE_PRODUCT
        bindsAt TOKEN_POWER,   PRECEDENCE_POWER
        bindsAt TOKEN_AND,     PRECEDENCE_AND
        bindsAt TOKEN_OR,      PRECEDENCE_OR
        bindsAt TOKEN_GREATER, PRECEDENCE_RELATION
        bindsAt TOKEN_EQUAL,   PRECEDENCE_RELATION
        bindsAt TOKEN_LESS,    PRECEDENCE_RELATION

.segment "TABLES"
precedences:    precedenceTable

.segment "CODE"

        plainForms power, popBeneath
        plainForms bitwiseAnd, popRight
        plainForms bitwiseOr, popRight

; In the order of their tokens.
;                   operator    if order matters  on truths  on strings
.macro forEachOperator row, shift
        row shift, add,        0,                0,         concatenate
        row shift, subtract,   subtract,         0,         0
        row shift, multiply,   0,                0,         0
        row shift, divide,     divide,           0,         0
        row shift, power,      power,            0,         0
        row shift, bitwiseAnd, 0,                andTruths, 0
        row shift, bitwiseOr,  0,                orTruths,  0
        row shift, compare,    0,                0,         compareStrings
.endmacro

.segment "RODATA"
operatorFormsLow:  forEachOperator formsRow, 0
operatorFormsHigh: forEachOperator formsRow, 8

rowsByToken:
        .repeat TOKEN_GREATER - TOKEN_PLUS, row
        .byte row * OPERATOR_ROW
        .endrepeat

relationBits:   .byte GREATER, EQUAL, LESS

RELATION_ROW = (TOKEN_GREATER - TOKEN_PLUS) * OPERATOR_ROW

.segment "CODE"

; in:       X = token, an operator
; out:      A = the operator. A relation is any mix of < = > without a repeat
.proc readOperator
        mask = count

        cpx #TOKEN_GREATER
        bcs relation
        jsr nextToken
        lda rowsByToken-TOKEN_PLUS,x
        rts

relation:
        lda #RELATION_ROW
another:
        sta mask
        and relationBits-TOKEN_GREATER,x
        jne failSyntax
        lda mask
        ora relationBits-TOKEN_GREATER,x
        pha
        jsr nextToken
        tax
        pla
        ldy precedences,x
        cpy #PRECEDENCE_RELATION
        beq another
        rts
.endproc
