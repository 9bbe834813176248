; The operands of expressions. A string is one only as a side of a comparison, which as a whole is an operand.

.include "dialects/apple1/integer-basic.inc"

.segment "CODE"

; An operand, with at most one sign or NOT.
; out:      kind, operand
.proc translatePrimary
        lda token
        cmp #'-'
        beq minus
        cmp #TOKEN_NOT
        beq not
        cmp #'+'
        bne translateOperand
        jsr nextToken
        jmp translateOperand

not:    jsr nextToken
        jsr translateOperand
        jsr emitLoad
        emitLastCall logicalNot

minus:  jsr nextToken
        jsr translateOperand
        lda kind
        .assert KIND_INTEGER = 0, error, "a zero test must find it"
        beq literal
        jsr emitLoad
        emitLastCall negateLeft
literal:
        negateWord operand
        rts
.endproc

.proc translateOperand
        lda token
        bmi keyword
        cmp #'('
        beq brackets
        unlessBetween '0', '9', named
        jsr scanWholeNumber
        lda #KIND_INTEGER
        sta kind
        rts
named:  jsr startsText
        jeq translateTextComparison
        jmp translateNumericVariable

keyword:
        tax
        dispatchKeyword primariesLow, primariesHigh

brackets:
        jsr nextToken
        jsr translateExpression
        expectLast ')'
.endproc

; out:      operand = the digits at `token`
.proc scanWholeNumber
        jsr scanLineNumber
        bit operand+1
        bmi tooLarge
        rts
tooLarge:
        endBlockWith raiseOverflow
.endproc

; name[(subscript)]
.proc translateNumericVariable
        jsr readName
        lda token
        cmp #'('
        beq element
        lda #KIND_VARIABLE
        sta kind
        jmp scalarToOperand
element:
        jsr translateSubscript
        emitLastOperandCall loadElement
.endproc

; (subscript), which ends up in left.
; out:      operand = the variable called `name`
.proc translateSubscript
        jsr variableToOperand
        pushWord operand
        jsr translateBracketedNumber
        pullWord operand
        rts
.endproc

; function(number)
.proc numberFromNumber
        txa
        pha
        jsr translateBracketedNumber
        pla
        jmp emitKeywordCall
.endproc

.proc numberFromNothing
        txa
        pha
        jsr emitSaveLeft
        lda #KIND_NUMBER
        sta kind
        pla
        jmp emitKeywordCall
.endproc

; LEN(string)
.proc translateLen
        expect '('
        jsr translateText
        expect ')'
        lda #KIND_NUMBER
        sta kind
        emitLastCall lengthToLeft
.endproc

; string=string, string#string
.proc translateTextComparison
        jsr translateText
        emitCall pushString
        ldx #EQUAL
        lda token
        cmp #'='
        beq known
        ldx #LESS | GREATER
        cmp #'#'
        jne failSyntax
known:  txa
        pha
        jsr nextToken
        jsr translateText
        emitCall compareTexts
        lda #KIND_TRUTH
        sta kind
        pla
        tax
        lda #OPCODE_AND_IMMEDIATE
        jmp appendPair
.endproc

; out:      Z set if a string starts at `token`
; clobbers: A, Y
.proc startsText
        lda token
        cmp #QUOTE
        beq done
        ldy textIndex
        iny
        lda (text),y
        cmp #'$'
done:   rts
.endproc

; "text", name$, name$(first) or name$(first,last), which ends up as the string.
.proc translateText
        jsr emitSaveLeft
        lda token
        cmp #QUOTE
        bne variable
        jsr readLiteral
        loadAX loadText
        jmp emitTextCall

variable:
        jsr readName
        jsr isStringName
        jne failSyntax
        jsr variableToOperand
        lda token
        cmp #'('
        beq part
        emitLastOperandCall loadWhole
part:   pushWord operand
        jsr nextToken
        jsr translatePositions
        storeAX near
        expect ')'
        pullWord operand
        fetchAX near
        jmp appendOperandCall
.endproc

; first[,last], which end up in left and right.
; out:      AX = the routine that takes that part of a string
.proc translatePositions
        firstVariable = source

        jsr translateExpression
        lda kind
        cmp #KIND_VARIABLE
        beq remember
        lda #0                  ; no variable lies in the zero page
        beq pushed              ; always
remember:
        lda operand+1
pushed: pha
        lda operand
        pha
        jsr emitLoad
        lda token
        cmp #','
        beq both
        pla
        pla
        loadAX loadTail
        rts

both:   jsr nextToken
        inc leftIsBusy
        jsr translateExpression
        pla
        sta firstVariable
        pla
        sta firstVariable+1
        lda kind
        cmp #KIND_NUMBER
        bcs computed
        dec leftIsBusy          ; nothing was emitted, so the first is still in left
        cmp #KIND_VARIABLE
        beq variable
        emitOperandCall integerToRight
        jmp slice
computed:
        jsr emitLoad
        emitCall popBeneath
        jmp slice

variable:
        lda operand
        cmp firstVariable
        bne another
        lda operand+1
        cmp firstVariable+1
        bne another
        loadAX loadCharacter    ; A$(I,I) is how programs walk a string
        rts
another:
        emitOperandCall variableToRight
slice:  loadAX loadSlice
        rts
.endproc
