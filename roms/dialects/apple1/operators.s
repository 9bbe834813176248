; The binary operators: how tightly each binds, and the routines that it becomes.

.include "dialects/apple1/integer-basic.inc"
.include "translate/operators.inc"

;                  token      precedence           routine       if order matters  on truths
.macro forEachOperator row, argument
        row argument, '+',       PRECEDENCE_SUM,      sum,          0,            0
        row argument, '-',       PRECEDENCE_SUM,      difference,   difference,   0
        row argument, '*',       PRECEDENCE_PRODUCT,  wholeProduct, 0,            0
        row argument, '/',       PRECEDENCE_PRODUCT,  quotient,     quotient,     0
        row argument, TOKEN_MOD, PRECEDENCE_PRODUCT,  remainder,    remainder,    0
        row argument, '^',       PRECEDENCE_POWER,    wholePower,   wholePower,   0
        row argument, TOKEN_AND, PRECEDENCE_AND,      logicalAnd,   0,            andTruths
        row argument, TOKEN_OR,  PRECEDENCE_OR,       logicalOr,    0,            orTruths
        row argument, '=',       PRECEDENCE_RELATION, order,        0,            0
.endmacro

.macro namePrecedence unused, symbol, precedence, routine, plain, truths
        bindsAt symbol, precedence
.endmacro

.macro symbolByte unused, symbol, precedence, routine, plain, truths
        .byte symbol
.endmacro

.macro wholeFormsRow shift, symbol, precedence, routine, plain, truths
        .global routine
        form shift, routine, "Integer"
        .byte 0                 ; there are no floats
        form shift, routine, "Variable"
        form shift, routine, "Stacked"
        .byte <(plain >> shift), <(truths >> shift), 0, 0
.endmacro

        forEachOperator namePrecedence, 0
        bindsAt '#', PRECEDENCE_RELATION
        bindsAt '<', PRECEDENCE_RELATION
        bindsAt '>', PRECEDENCE_RELATION

.segment "TABLES"
precedences:    precedenceTable

.segment "RODATA"
operatorFormsLow:  forEachOperator wholeFormsRow, 0
operatorFormsHigh: forEachOperator wholeFormsRow, 8
symbols:           forEachOperator symbolByte, 0

loadConstant = loadInteger      ; never called: there are no floats

LAST_ROW     = * - symbols - 1
RELATION_ROW = LAST_ROW * OPERATOR_ROW

.segment "CODE"

; in:       X = token, an operator
; out:      A = the operator
.proc readOperator
        jsr nextToken
        cpx #'<'
        beq less
        cpx #'>'
        beq greater
        cpx #'#'
        beq unequal
        cpx #'='
        beq equal
        txa
        ldx #<LAST_ROW
search: dex
        cmp symbols,x
        bne search
        txa
        .assert OPERATOR_ROW = 8, error, "three shifts must give the row"
        asl
        asl
        asl
        rts

less:   ldx #<RELATION_ROW | LESS
        cmp #'>'
        bne perhapsEqual
        jsr nextToken
unequal:
        lda #<RELATION_ROW | LESS | GREATER
        rts
greater:
        ldx #<RELATION_ROW | GREATER
perhapsEqual:
        cmp #'='
        beq orEqual
        txa
        rts
orEqual:
        jsr nextToken
        txa
        ora #EQUAL
        rts
equal:  lda #<RELATION_ROW | EQUAL
        rts
.endproc
