; The built-in functions: the shapes of their arguments, and the routines that only this dialect has.
; Each handler starts with its keyword in X.

.include "dialects/microsoft/microsoft.inc"

.segment "CODE"

; A function that can see how memory is used. No variable may be made ahead of it.
.proc numberFromMemory
        closeBlockAfterThis
        fallInto numberFromNumber
.endproc

.proc numberFromNumber
        txa
        pha
        jsr translateBracketedNumber
        ldx #KIND_NUMBER
        jmp emitFunction
.endproc

.proc stringFromNumber
        txa
        pha
        jsr translateBracketedNumber
        ldx #KIND_FRESH
        jmp emitFunction
.endproc

.proc numberFromString
        txa
        pha
        expect '('
        jsr translateString
        jmp closeNumberFunction
.endproc

; FRE and POS, whose argument is worked out and ignored.
.proc numberFromAnything
        txa
        pha
        sta blockEnds           ; as in numberFromMemory
        jsr emitSaveLeft
        expect '('
        jsr translateExpression
        fallInto closeNumberFunction
.endproc

; in:       the keyword, on the stack
.proc closeNumberFunction
        expect ')'
        ldx #KIND_NUMBER
        fallInto emitFunction
.endproc

; Emits the call to a keyword's routine.
; in:       X = the kind of its result; the keyword, on the stack
.proc emitFunction
        stx kind
        pla
        emitRoutineOfKeyword
.endproc

; LEFT$(string, count) and RIGHT$(string, count)
.proc sliceAtEnd
        txa
        pha
        jsr translateSliceStart
        expect ')'
        ldx #KIND_SLICE
        bne emitFunction        ; always
.endproc

; MID$(string, start[, count])
.proc sliceInside
        jsr translateSliceStart
        emitCall dropFront
        lda token
        cmp #','
        beq counted
        emitCall popString
        jmp close
counted:
        jsr nextToken
        jsr translateNumber
        emitCall keepFront
close:  lda #KIND_SLICE
        sta kind
        expectLast ')'
.endproc

; (string, number: the string set aside, the number in left
.proc translateSliceStart
        expect '('
        jsr translateString
        emitCall pushString
        expect ','
        jmp translateNumber
.endproc

; RND(number), or RND alone. The usual argument, a positive literal, needs no code.
.proc translateRnd
        jsr emitSaveLeft
        lda token
        cmp #'('
        bne next
        jsr nextToken
        jsr translateExpression
        expect ')'
        lda kind
        .assert KIND_INTEGER = 0, error, "a zero test must find it"
        bne unknown
        lda operand+1
        bmi unknown
        ora operand
        beq unknown
next:   loadAX nextRandom
emit:   ldy #KIND_NUMBER
        sty kind
        jmp appendCall
unknown:
        jsr emitLoad
        loadAX random
        bne emit                ; always
.endproc

; left = RND(left)
.proc random
        lda left+EXPONENT
        bne float
        lda left+INTEGER+1
        bmi negative
        ora left+INTEGER
        jeq randomOfZero
        jmp nextRandom
float:  bit left+SIGN
        jpl nextRandom
negative:
        jmp reseedRandom
.endproc

; POS
.proc columnToLeft
        jsr currentColumn
        jmp loadByte
.endproc

; STR$: the string = left as PRINT shows it, in a fresh body
; raises:   out of memory
.proc numberToString
        jsr formatNumber
        lda #0
        sta stringLength        ; the old one need not survive a collection
        txa
        pha
        jsr newString
        copyWord stringsStart, stringAddress
        pla
        sta stringLength
        tay
        dey
copy:   lda numberText,y
        sta (stringAddress),y
        dey
        bpl copy
        rts
.endproc

; VAL: left = the number that the string starts with
; raises:   overflow
.proc stringToNumber
        copyWord stringAddress, text
        lda stringLength
        sta textEnd
        ldy #0
        jsr scanSignedNumber
        jcs raiseOverflow
        rts
.endproc

; out:      AX = the bytes that neither the program nor a live value takes
.proc freeBytes
        jsr collectAll
        subtractWords stringsStart, arraysEnd, count
        addWords count, arraysStart, count
        subtractWords count, variablesEnd, count
        fetchAX count
        rts
.endproc
