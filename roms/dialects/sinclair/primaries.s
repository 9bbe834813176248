; The operands of expressions: literals, brackets, signs and functions. Variables have files of their own.

.include "dialects/sinclair/sinclair.inc"

.segment "CODE"

; out:      kind, operand
.proc translatePrimary
        jsr settleText
        cmp #'('
        beq brackets
        jsr translateOperand
sliced: bit kind
        jmi translateSlices
        rts
brackets:
        jsr nextToken
        jsr translateExpression
        expect ')'
        jmp sliced
.endproc

; in:       A = token
.proc translateOperand
        tax
        bmi keyword
        jsr isLetter
        jcs translateVariable
        cmp #QUOTE
        beq translateLiteral
        cmp #'-'
        beq translateMinus
        cmp #'+'
        beq plus
        cmp #'.'
        beq point
        unlessBetween '0', '9', other
number: ldy #0
        jsr scanNumber
        bcs tooLarge
        jsr rereadToken
        jmp literalFromLeft
point:  ldy #1
        lda (text),y
        unlessBetween '0', '9', other
        bcc number              ; always
other:  jmp failSyntax
tooLarge:
        endBlockWith raiseOverflow

keyword:
        dispatchKeyword primariesLow, primariesHigh

plus:   jsr nextToken
        cmp #'+'
        beq other
        jmp translatePrimary
.endproc

.proc translateLiteral
        jsr emitSaveLeft
        copyWord text, cursor
        emitPositionCall loadLiteral
        jsr passToken
        lda #KIND_STORED
        sta kind
        jmp textFromCursor
.endproc

.proc translateMinus
        jsr nextToken
        lda #PRECEDENCE_SIGN
        jsr translateAbove
        jmp emitNegation
.endproc

; The string = the literal at AX
.proc loadLiteral
        storeAX address
        ldy #1
        lda (address),y
        sta stringLength
        iny
        lda (address),y
        sta stringLength+1
        lda #LITERAL_HEAD
        offsetByA address, stringAddress
        rts
.endproc

; NOT condition
.proc translateNot
        lda #PRECEDENCE_NOT
        jsr translateAbove
        lda kind
        cmp #KIND_TRUTH
        beq invert
        jsr emitLoad
        emitCall testLeft
invert: lda #KIND_TRUTH
        sta kind
        emitLastCall invertTruth
.endproc

.proc invertTruth
        beq true
        lda #0
        rts
true:   lda #1
        rts
.endproc

; A function's argument, which needs no brackets.
; out:      kind, operand
.proc translateArgument
        lda #PRECEDENCE_FUNCTION
        jmp translateAbove
.endproc

; Functions, named by what they give and take. Each starts with its keyword in X, and emits that row's routine.

.macro defineFunction handler, arguments, finish
        .export handler
        .proc handler
        txa
        pha
        jsr arguments
        pla
        jmp finish
        .endproc
.endmacro

        defineFunction numberFromNothing, emitSaveLeft,   giveNumber
        defineFunction stringFromNothing, emitSaveLeft,   giveString
        defineFunction numberFromNumber,  numberArgument, giveNumber
        defineFunction stringFromNumber,  numberArgument, giveString
        defineFunction numberFromString,  stringArgument, giveNumber
        defineFunction stringFromString,  stringArgument, giveString
        defineFunction numberFromPair,    pairArgument,   giveNumber
        defineFunction stringFromPair,    pairArgument,   giveString

.proc numberArgument
        jsr translateArgument
        jmp emitLoad
.endproc

.proc stringArgument
        jsr translateArgument
        bit kind
        jpl failMismatch
        rts
.endproc

.proc pairArgument
        expect '('
        jsr translatePair
        expectLast ')'
.endproc

; in:       A = the keyword
.proc giveString
        ldx #KIND_FRESH
        bne give                ; always
.endproc

.proc giveNumber
        ldx #KIND_NUMBER
        fallInto give
.endproc

.proc give
        stx kind
        emitRoutineOfKeyword
.endproc
