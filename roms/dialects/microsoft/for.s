; FOR and NEXT.

.include "dialects/microsoft/microsoft.inc"

.segment "CODE"

; FOR variable = first TO limit [STEP step]
.proc translateFor
        jsr readName
        cmp #'('
        beq notPlain
        bit name
        bmi notPlain
        bit name+1
        jmi failMismatch
        jsr variableOrFail
        pha
        txa
        pha
        expect TOKEN_EQUAL
        jsr translateNumber
        pla
        sta operand+1
        pla
        sta operand
        emitOperandCall openLoop
        expect TOKEN_TO
        jsr translateNumber
        emitCall setLimit
        lda token
        cmp #TOKEN_STEP
        bne body
        jsr nextToken
        jsr translateNumber
        emitCall setStep
body:   jsr expectStatementEnd
        emitLastPositionCall enterLoop
notPlain:
        jmp failSyntax
.endproc

; NEXT [variable,...]. What follows may never run, so it is left to another block.
.proc translateNext
        testStatementEnd
        bne named
        emitCall nextNewestLoop
        jmp endBlockHere
named:  jsr readName
        cmp #'('
        beq noLoop
        jsr findVariable
        bcc unknown
        storeAX operand
        emitOperandCall nextLoop
more:   repeatAfterComma named
        jsr expectStatementEnd
        jmp endBlockHere

unknown:
        loadAX lateNext
        jsr emitLateCall
        jmp more
noLoop: endBlockWith raiseNextWithoutFor
.endproc

; nextLoop for a variable that did not exist when it was translated.
.proc lateNext
        storeAX near
        loadAX nextLoop
        jsr bindLate
        jmp raiseNextWithoutFor
.endproc
