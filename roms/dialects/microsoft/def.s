; DEF FN and FN. A function's variable holds the position of its body and the address of its parameter.
; The body is translated at its first call, as a subroutine, so its errors name the calling line.

.include "dialects/microsoft/microsoft.inc"

FUNCTION_BODY = 0               ; the high byte is 0 until DEF has run. The parameter's address follows

.segment "CODE"

; DEF FN name(parameter) = body
.proc translateDef
        expect TOKEN_FN
        jsr failIfDirect
        jsr readFunctionName
        jsr variableOrFail
        pha
        txa
        pha
        expect '('
        jsr readFloatName
        jsr variableOrFail
        storeAX operand
        emitOperandCall loadInteger
        expect ')'
        expect TOKEN_EQUAL
        emitPositionCall integerToRight
        pla
        sta operand+1
        pla
        sta operand
        emitOperandCall defineFunction
        jmp skipStatement
.endproc

; in:       AX = the function's variable; the integers in left and right are its parameter and its body
.proc defineFunction
        storeAX address
        ldy #FUNCTION_BODY
        .repeat 2, byte
        lda right+INTEGER+byte
        sta (address),y
        iny
        .endrepeat
        .repeat 2, byte
        lda left+INTEGER+byte
        sta (address),y
        iny
        .endrepeat
        rts
.endproc

; out:      name, which has neither % nor $
.proc readFloatName
        jsr readName
        bit name
        jmi failSyntax
        bit name+1
        jmi failMismatch
        rts
.endproc

; out:      name, marked as a function's
.proc readFunctionName
        jsr readFloatName
        lda name
        ora #TYPE_BIT
        sta name
        rts
.endproc

; FN name(argument)
.proc translateFn
        jsr readFunctionName
        pha
        lda name+1
        pha
        jsr translateBracketedNumber
        pla
        sta name+1
        pla
        sta name
        jsr findVariable
        bcc late
        storeAX operand
        emitLastOperandCall callFunction
late:   loadAX lateFunction
        jmp emitLateCall
.endproc

.proc lateFunction
        storeAX near
        loadAX callFunction
        jsr bindLate
        jmp raiseUndefinedFunction
.endproc

; left = the function at AX, of left. Its parameter has the argument's value meanwhile.
; raises:   undefined function, out of memory
.proc callFunction
        storeAX source
        tsx
        cpx #STACK_RESERVE
        jcc raiseOutOfMemory
        bit attention
        bpl call
        inc attention           ; its low bits count the calls since Break
        beq abandonStatement
call:   ldy #FUNCTION_BODY
        lda (source),y
        sta position
        iny
        lda (source),y
        jeq raiseUndefinedFunction
        sta position+1
        .repeat 2, byte
        iny
        lda (source),y
        sta address+byte
        pha
        .endrepeat

        ldy #PACKED_SIZE-1
save:   lda (address),y
        pha
        dey
        bpl save
        fetchAX address
        jsr storeNumber
        jsr runBody

        tsx
        lda STACKED + PACKED_SIZE,x
        sta address+1
        lda STACKED + PACKED_SIZE + 1,x
        sta address
        ldy #0
restore:
        pla
        sta (address),y
        iny
        cpy #PACKED_SIZE
        bne restore
        pla
        pla
        rts
.endproc

; Break waits for the end of a statement, unless calls upon calls could take for ever. CONT then starts the line again.
.proc abandonStatement
        jsr locateCaller
        jmp attendAt
.endproc

; Runs the body at `position`.
.proc runBody
        runAsSubroutine translateBody
.endproc

.proc translateBody
        jsr translateNumber
        jsr expectStatementEnd
        jmp endSubroutine
.endproc
