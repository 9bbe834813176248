; LET and DIM.

.include "dialects/apple1/integer-basic.inc"

; What stands for a target that is not a plain variable. No variable lies in these pages.
ELEMENT_PAGE = 0
STRING_PAGE  = 1

.segment "BSS"
awaiting:       .res 2          ; the variable that emitStore stores into

.segment "CODE"

; [LET] target=value
.proc translateAssignment
        jsr translateTarget
        php
        expect '='
        plp
        beq string
        jsr translateNumber
        jmp emitStore
string: jsr translateText
        fallInto emitStore
.endproc

; Emits what stores left, or the string, into the target last read.
.proc emitStore
        lda awaiting+1
        cmp #STRING_PAGE
        beq string
        bcc element
        copyWord awaiting, operand
        emitLastOperandCall storeNumber
element:
        emitLastCall storeElement
string: emitLastCall assignString
.endproc

; name, name(subscript), name$ or name$(first)
; out:      Z set if it is a string
.proc translateTarget
        jsr readName
        ldx token
        jsr isStringName
        beq string
        cpx #'('
        beq element
        jsr scalarToOperand
        copyWord operand, awaiting
        lda #$FF                ; clears Z
        rts
element:
        jsr translateSubscript
        emitOperandCall selectElement
        lda #ELEMENT_PAGE
        beq chosen              ; always

string: cpx #'('
        beq tail
        jsr variableToOperand
        loadAX selectString
        bne select              ; always
tail:   jsr translateSubscript
        loadAX selectTail
select: jsr appendOperandCall
        lda #STRING_PAGE
chosen: sta awaiting+1
        cmp #STRING_PAGE
        rts
.endproc

; DIM name(size),...
.proc translateDim
next:   jsr readName
        pushWord name
        jsr translateBracketedNumber
        pullWord operand
        loadAX dimensionNumbers
        ldy operand+1
        cpy #STRING_SUFFIX
        bne emit
        loadAX dimensionString
emit:   jsr appendOperandCall
        repeatAfterComma next
        closeBlockAfterThis     ; later variables must be made after these have their room
        rts
.endproc
