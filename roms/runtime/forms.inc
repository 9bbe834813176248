; Makes the forms of an operator that runtime/operators.s describes, and the translator's table of them.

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

.macro form shift, routine, suffix
        .global .ident(.concat(.string(routine), suffix))
        .byte <(.ident(.concat(.string(routine), suffix)) >> shift)
.endmacro

; One byte of each entry in a row of operatorForms. `mixed` may be left out.
.macro formsRow shift, routine, plain, truths, strings, mixed
        form shift, routine, "Integer"
        form shift, routine, "Constant"
        form shift, routine, "Variable"
        form shift, routine, "Stacked"
        .byte <(plain >> shift), <(truths >> shift), <(strings >> shift), <((mixed + 0) >> shift)
.endmacro
