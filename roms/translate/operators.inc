; Makes the tables by which a dialect describes its binary operators: `precedences` and `operatorForms`.

; Gives a token or a character its place in `precedences`.
.macro bindsAt symbol, precedence
        .ident(.sprintf("PRECEDENCE_OF_%d", symbol)) = precedence
.endmacro

; The table, once every operator has had its bindsAt.
.macro precedenceTable
        .repeat 256, symbol
        .ifdef .ident(.sprintf("PRECEDENCE_OF_%d", symbol))
        .byte .ident(.sprintf("PRECEDENCE_OF_%d", symbol))
        .else
        .byte 0
        .endif
        .endrepeat
.endmacro

; One byte of the address of one form of `routine`: the low one, or with a shift of 8 the high.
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
