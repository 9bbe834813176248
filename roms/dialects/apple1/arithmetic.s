; Arithmetic on whole numbers from -32767 to 32767. Each operator makes left = left (operator) right, and raises
; overflow for a result out of range or a divisor of 0.

.include "dialects/apple1/integer-basic.inc"

.segment "ZEROPAGE"
partial:        .res 2          ; a product so far, or a remainder
resultSign:     .res 1          ; bit 7

.segment "BSS"
powerBase:      .res 2
powerCount:     .res 2

.segment "CODE"

; The forms that translated code calls (see runtime/operators.s). The operator itself must follow.
.macro formsOf operator, unstack
        .export operator
        .export .ident(.concat(.string(operator), "Stacked"))
        .proc .ident(.concat(.string(operator), "Stacked"))
        jsr unstack
        jmp operator
        .endproc

        .export .ident(.concat(.string(operator), "Variable"))
        .proc .ident(.concat(.string(operator), "Variable"))
        storeAX address
        ldy #FIRST_ELEMENT - SCALAR + 1
        lda (address),y
        tax
        dey
        lda (address),y
        .endproc

        .export .ident(.concat(.string(operator), "Integer"))
        .proc .ident(.concat(.string(operator), "Integer"))
        storeAX second
        fallInto operator
        .endproc
.endmacro

; Raises overflow if the signed sum just made, in X (low) and A, is out of range. Keeps A and X.
.macro checkRange
        .local outside, inside
        bvs outside
        cmp #$80
        bne inside
        cpx #0
        bne inside
outside:
        jmp raiseOverflow
inside:
.endmacro

; X (low) and A = left (operation) right
.macro combineWith prepareCarry, operation
        prepareCarry
        lda value
        operation second
        tax
        lda value+1
        operation second+1
        checkRange
.endmacro

        formsOf sum, popRight
.proc sum
        combineWith clc, adc
        stx value
        sta value+1
        rts
.endproc

        formsOf difference, popBeneath
.proc difference
        combineWith sec, sbc
        stx value
        sta value+1
        rts
.endproc

; out:      A = LESS, EQUAL or GREATER. It goes by the difference, so that too must be in range
        formsOf order, popRight
.proc order
        combineWith sec, sbc
        tay
        bmi less
        bne greater
        txa
        bne greater
        lda #EQUAL
        rts
less:   lda #LESS
        rts
greater:
        lda #GREATER
        rts
.endproc

        formsOf logicalAnd, popRight
.proc logicalAnd
        lda second
        ora second+1
        jeq truthToLeft
        jsr testLeft
        jmp truthToLeft
.endproc

        formsOf logicalOr, popRight
.proc logicalOr
        jsr testLeft
        ora second
        ora second+1
        jmp truthToLeft
.endproc

; left = 1 if it is 0, else 0
.proc logicalNot
        jsr testLeft
        beq wasFalse
        lda #0
        jmp loadByte
wasFalse:
        lda #TRUE_VALUE
        jmp loadByte
.endproc

; Shifts and adds, for as many bits as right has.
        formsOf wholeProduct, popRight
.proc wholeProduct
        jsr dropSigns
nextBit:
        lsr second+1
        ror second
        bcc shift
        addWords partial, value, partial
        bmi tooLarge
shift:  lda second
        ora second+1
        beq signedPartial
        asl value
        rol value+1
        bpl nextBit
tooLarge:
        jmp raiseOverflow
.endproc

; The remainder's size, with the sign of the quotient.
        formsOf remainder, popBeneath
.proc remainder
        jsr divideSizes
        fallInto signedPartial
.endproc

.proc signedPartial
        copyWord partial, value
        fallInto applySign
.endproc

.proc applySign
        bit resultSign
        bmi negateLeft
        rts
.endproc

.proc sizeOfLeft
        bit value+1
        bmi negateLeft
        rts
.endproc

; left = -left
; clobbers: A
.proc negateLeft
        negateWord value
        rts
.endproc

        formsOf quotient, popBeneath
.proc quotient
        jsr divideSizes
        jmp applySign
.endproc

; out:      left = the quotient and `partial` = the remainder, both without a sign; resultSign
.proc divideSizes
        jsr dropSigns
        lda second
        ora second+1
        jeq raiseOverflow
        ldx #16
nextBit:
        asl value
        rol value+1
        rol partial
        rol partial+1
        sec
        lda partial
        sbc second
        tay
        lda partial+1
        sbc second+1
        bcc short
        sty partial
        sta partial+1
        inc value
short:  dex
        bne nextBit
        rts
.endproc

; out:      left and right = their sizes; resultSign = that of their product; partial = 0
.proc dropSigns
        lda #0
        sta partial
        sta partial+1
        lda value+1
        eor second+1
        sta resultSign
        bit second+1
        bpl positive
        negateWord second
positive:
        jmp sizeOfLeft
.endproc

; A negative power is 1 divided by the positive one.
        formsOf wholePower, popBeneath
.proc wholePower
        bit second+1
        bpl positive
        negateWord second
        pushWord second
        copyWord value, second
        setWord value, 1
        jsr quotient
        pullWord second
positive:
        copyWord value, powerBase
        copyWord second, powerCount
        setWord value, 1
test:   lda powerCount
        bne multiply
        lda powerCount+1
        beq done
        dec powerCount+1
multiply:
        dec powerCount
        fetchAX powerBase
        jsr wholeProductInteger
        jmp test
done:   rts
.endproc

.proc signOfLeft
        bit value+1
        bmi negative
        jsr testLeft
        jmp truthToLeft
negative:
        loadAX -1
        jmp loadInteger
.endproc

; RND: left = its size times the generator's next state / 2^32, rounded down, with its sign.
.proc randomBelow
        STATE_SIZE = 4
        bits = count

        lda value+1
        sta resultSign
        jsr sizeOfLeft
        copyWord value, second
        jsr nextRandom
        lda #0
        jsr loadByte
        ldx #STATE_SIZE-1
nextByte:
        lda randomState,x
        sec                     ; a marker, which leaves the byte 0 after its eighth bit
        ror
        sta bits
nextBit:
        bcc halve
        addWords value, second, value
halve:  lsr value+1
        ror value
        lsr bits
        bne nextBit
        dex
        bpl nextByte
        jmp applySign
.endproc
