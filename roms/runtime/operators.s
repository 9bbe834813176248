; Each operator in the forms that translated code calls, so that fetching the second operand costs no call of its own:
;
;   ...Integer    left = left (operator) the integer AX
;   ...Constant   left = left (operator) the unpacked float at AX
;   ...Variable   left = left (operator) the packed number at AX
;   ...Stacked    left = the number last set aside (operator) left
;
; The comparisons leave LESS, EQUAL or GREATER in A instead. compareStacked compares left with the stacked number.

.include "runtime/runtime.inc"
.include "runtime/forms.inc"

.segment "CODE"

        plainForms multiply, popRight
        plainForms divide, popBeneath

        exportedForm add, "Constant", constantToRight
        exportedForm add, "Stacked", popRight
        exportedForm subtract, "Constant", constantToRight
        exportedForm subtract, "Stacked", popBeneath
        exportedForm compare, "Constant", constantToRight
        exportedForm compare, "Stacked", popRight

; Sums and differences of integers are most of what programs compute. Both stay in registers until they are known
; to fit, so that the general routine finds left intact.

.macro sumWithInteger prepareCarry, operation, general
        storeAX right+INTEGER
        ldy left+EXPONENT
        bne asFloats
        prepareCarry
        lda left+INTEGER
        operation right+INTEGER
        tax
        lda left+INTEGER+1
        operation right+INTEGER+1
        bvs asFloats
        stx left+INTEGER
        sta left+INTEGER+1
        rts
asFloats:
        lda #0
        sta right+EXPONENT
        jmp general
.endmacro

.macro sumWithVariable prepareCarry, operation, general
        storeAX address
        ldy #0
        lda (address),y
        ora left+EXPONENT
        bne asFloats
        prepareCarry
        iny
        lda left+INTEGER
        operation (address),y
        tax
        iny
        lda left+INTEGER+1
        operation (address),y
        bvs asFloats
        stx left+INTEGER
        sta left+INTEGER+1
        rts
asFloats:
        jsr addressToRight
        jmp general
.endmacro

; left = left + the integer AX
.proc addInteger
        sumWithInteger clc, adc, add
.endproc

; left = left + the packed number at AX
.proc addVariable
        sumWithVariable clc, adc, add
.endproc

; left = left - the integer AX
.proc subtractInteger
        sumWithInteger sec, sbc, subtract
.endproc

; left = left - the packed number at AX
.proc subtractVariable
        sumWithVariable sec, sbc, subtract
.endproc

; out:      A = LESS, EQUAL or GREATER, for left against the packed number at AX
.proc compareVariable
        storeAX address
        ldy #0
        lda (address),y
        beq integer
        jsr addressToRight
        jmp compare
integer:
        ldy #2
        lda (address),y
        tax
        dey
        lda (address),y
        fallInto compareInteger
.endproc

; out:      A = LESS, EQUAL or GREATER, for left against the integer AX
.proc compareInteger
        ldy left+EXPONENT
        bne asFloats
        cpx left+INTEGER+1
        bne highBytesDiffer
        cmp left+INTEGER
        beq equal
        bcs less
greater:
        lda #GREATER
        rts
equal:  lda #EQUAL
        rts
highBytesDiffer:
        txa
        eor left+INTEGER+1
        bmi signsDiffer
        bcc greater             ; C from the high bytes
less:   lda #LESS
        rts
signsDiffer:
        bcc less
        bcs greater             ; always
asFloats:
        jsr integerToRight
        jmp compare
.endproc
