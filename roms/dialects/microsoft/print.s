; PRINT.

.include "dialects/microsoft/microsoft.inc"

.segment "CODE"

; PRINT [item]...: values, TAB( ), SPC( ), commas and semicolons in any order
.proc translatePrint
        testStatementEnd
        beq endLine
item:   cmp #QUOTE
        beq literal
        cmp #';'
        beq separator
        cmp #','
        beq comma
        cmp #TOKEN_TAB
        beq tab
        cmp #TOKEN_SPC
        beq spaces
value:  jsr translateValue
afterValue:
        testStatementEnd
        bne item
endLine:
        emitLastCall printNewLine

literal:
        lda textIndex
        pha
        jsr readLiteral
        pla
        ldx token
        ldy precedences,x
        bne operandOfMore
        testStatementEnd
        beq wholeLine
        loadAX printText
        jsr emitTextCall
        lda token
        bne item                ; always
wholeLine:
        loadAX printTextLine
        jmp emitTextCall
operandOfMore:
        tay
        jsr rereadToken
        jmp value

comma:  emitCall printComma
separator:
        jsr nextToken
afterSeparator:
        testStatementEnd
        bne item
        rts

tab:    jsr translateMove
        emitCall tabToLeft
        jmp afterSeparator
spaces: jsr translateMove
        emitCall spacesOfLeft
        jmp afterSeparator
.endproc

.proc translateValue
        jsr translateExpression
        bit kind
        bmi string
        jsr emitLoad
        emitLastCall printNumber
string: emitLastCall printString
.endproc

; The argument of TAB( or SPC(, whose bracket is part of the keyword.
.proc translateMove
        jsr nextToken
        jsr translateNumber
        expectLast ')'
.endproc

.proc printNumber
        jsr formatNumber
        jmp printNumberText
.endproc

.proc tabToLeft
        jsr toByte
        jmp printTab
.endproc

.proc spacesOfLeft
        jsr toByte
        jmp printSpaces
.endproc
