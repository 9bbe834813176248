; The binary operators: how tightly each binds, the routines that it becomes, and those that only this dialect has.

.include "dialects/sinclair/sinclair.inc"
.include "translate/operators.inc"
.include "runtime/forms.inc"

; In the order of the rows of forms, below
.enum
        SUM
        DIFFERENCE
        PRODUCT
        QUOTIENT
        POWER
        BOTH
        EITHER
        RELATION
.endenum

.macro forEachOperator row
        row '+',            PRECEDENCE_SUM,      SUM,        0
        row '-',            PRECEDENCE_SUM,      DIFFERENCE, 0
        row '*',            PRECEDENCE_PRODUCT,  PRODUCT,    0
        row '/',            PRECEDENCE_PRODUCT,  QUOTIENT,   0
        row '^',            PRECEDENCE_POWER,    POWER,      0
        forEachOwnOperator row
        row TOKEN_AND,      PRECEDENCE_AND,      BOTH,       0
        row TOKEN_OR,       PRECEDENCE_OR,       EITHER,     0
        row '=',            PRECEDENCE_RELATION, RELATION,   EQUAL
        row '<',            PRECEDENCE_RELATION, RELATION,   LESS
        row '>',            PRECEDENCE_RELATION, RELATION,   GREATER
        row TOKEN_AT_MOST,  PRECEDENCE_RELATION, RELATION,   LESS | EQUAL
        row TOKEN_AT_LEAST, PRECEDENCE_RELATION, RELATION,   GREATER | EQUAL
        row TOKEN_UNEQUAL,  PRECEDENCE_RELATION, RELATION,   LESS | GREATER
.endmacro

.macro namePrecedence value, precedence, forms, mask
        bindsAt value, precedence
.endmacro
.macro valueByte value, precedence, forms, mask
        .byte value
.endmacro
.macro operatorByte value, precedence, forms, mask
        .byte forms * OPERATOR_ROW | mask
.endmacro

        forEachOperator namePrecedence

.segment "TABLES"
precedences:    precedenceTable

.segment "CODE"

        plainForms realPower, popBeneath
        plainForms ifBoth, popBeneath
        plainForms ifEither, popBeneath

;                   operator  if order matters  on truths  on strings      on a string and a number
.macro forEachRowOfForms row, shift
        row shift, add,       0,                0,         concatenate,    0
        row shift, subtract,  subtract,         0,         0,              0
        row shift, multiply,  0,                0,         0,              0
        row shift, divide,    divide,           0,         0,              0
        row shift, realPower, realPower,        0,         0,              0
        row shift, ifBoth,    ifBoth,           andTruths, 0,              keepIfTrue
        row shift, ifEither,  ifEither,         orTruths,  0,              0
        row shift, compare,   0,                0,         compareStrings, 0
.endmacro

.segment "RODATA"
operatorFormsLow:  forEachRowOfForms formsRow, 0
operatorFormsHigh: forEachRowOfForms formsRow, 8

operatorTokens: forEachOperator valueByte
operators:      forEachOperator operatorByte

.segment "CODE"

; in:       X = token, an operator
; out:      A = the operator
.proc readOperator
        txa
        ldx #$FF
next:   inx
        cmp operatorTokens,x
        bne next
        jsr nextToken
        lda operators,x
        rts
.endproc

; Sets Z if right is 0. Clobbers A.
.macro testRight
        lda right+EXPONENT
        ora right+INTEGER
        ora right+INTEGER+1
.endmacro

; AND: left, or 0 if right is 0
.proc ifBoth
        testRight
        jeq loadByte
        rts
.endproc

; OR: left, or 1 if right is not 0
.proc ifEither
        testRight
        beq done
        lda #1
        jmp loadByte
done:   rts
.endproc

; left = left ^ right
; raises:   illegal quantity for a negative left; overflow, also for a negative power of 0
.proc realPower
        loadSign left
        jmi raiseIllegalQuantity
        jsr testLeft
        bne possible
        loadSign right
        jmi raiseOverflow
possible:
        jmp power
.endproc
