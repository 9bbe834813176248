; The operands of expressions: literals, brackets and signs here; variables and functions in their own files.

.include "dialects/microsoft/microsoft.inc"

.segment "CODE"

; out:      kind, operand
.proc translatePrimary
        ldx token
        bmi keyword
        cpx #'A'
        jcs translateVariable
        cpx #'0'
        bcs digit
        cpx #'('
        beq brackets
        cpx #QUOTE
        beq translateLiteral
        cpx #'.'
        beq number
other:  jmp failSyntax

keyword:
        dispatchKeyword primariesLow, primariesHigh

digit:  cpx #'9'+1
        bcs other
number: ldy textIndex
        jsr scanNumber
        bcs tooLarge
        sty textIndex
        lda (text),y
        sta token
        jmp literalFromLeft
tooLarge:
        endBlockWith raiseOverflow

brackets:
        jsr nextToken
        jsr translateExpression
        expectLast ')'
.endproc

.proc translateLiteral
        jsr emitSaveLeft
        jsr readLiteral
        lda #KIND_STORED
        sta kind
        loadAX loadText
        jmp emitTextCall
.endproc

.proc translatePlus
        lda #PRECEDENCE_SIGN
        jmp translateAbove
.endproc

.proc translateMinus
        jsr translatePlus
        jmp emitNegation
.endproc

.proc translateNot
        lda #PRECEDENCE_NOT
        jsr translateAbove
        jsr emitLoad
        emitLastCall bitwiseNot
.endproc
