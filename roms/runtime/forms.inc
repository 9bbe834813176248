; Makes the forms of an operator that runtime/operators.s describes.

.macro exportedForm operator, form, fetch
        .export .ident(.concat(.string(operator), form))
        .proc .ident(.concat(.string(operator), form))
        jsr fetch
        jmp operator
        .endproc
.endmacro

.macro integerForm operator
        .export .ident(.concat(.string(operator), "Integer"))
        .proc .ident(.concat(.string(operator), "Integer"))
        storeAX right+INTEGER
        lda #0
        sta right+EXPONENT
        jmp operator
        .endproc
.endmacro

; The forms of an operator that has no short cut of its own.
.macro plainForms operator, unstack
        integerForm operator
        exportedForm operator, "Constant", constantToRight
        exportedForm operator, "Variable", variableToRight
        exportedForm operator, "Stacked", unstack
.endmacro
