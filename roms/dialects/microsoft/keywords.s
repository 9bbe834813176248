; The tables made from the keywords' rows, each indexed by token - FIRST_TOKEN.

.include "dialects/microsoft/microsoft.inc"

; Gives a row's fields names that end in its value, such as SPELLING_128.
.macro nameFields tokenName, value, spelling, role, handler, routine
        .ident(.sprintf("SPELLING_%d", value)) = *
        .byte spelling, 0
        .ident(.sprintf("INITIAL_%d", value)) = .strat(spelling, 0)
        .if .xmatch(role, statement)
        .ident(.sprintf("STATEMENT_%d", value)) = handler - 1
        .elseif .xmatch(role, primary)
        .ident(.sprintf("PRIMARY_%d", value)) = handler - 1
        .endif
        .ifnblank routine
        .ident(.sprintf("ROUTINE_%d", value)) = routine
        .endif
.endmacro

; One byte of one field, for every token.
.macro fieldTable field, shift, default
        .repeat TOKEN_COUNT, index
        .ifdef .ident(.sprintf("%s_%d", field, FIRST_TOKEN + index))
        .byte <(.ident(.sprintf("%s_%d", field, FIRST_TOKEN + index)) >> shift)
        .else
        .byte <((default) >> shift)
        .endif
        .endrepeat
.endmacro

.segment "RODATA"
spellings:
        forEachKeyword nameFields

initials:       fieldTable "INITIAL", 0, 0
spellingsLow:   fieldTable "SPELLING", 0, 0
spellingsHigh:  fieldTable "SPELLING", 8, 0
statementsLow:  fieldTable "STATEMENT", 0, failSyntax - 1       ; less one, to be reached by RTS
statementsHigh: fieldTable "STATEMENT", 8, failSyntax - 1
primariesLow:   fieldTable "PRIMARY", 0, failSyntax - 1
primariesHigh:  fieldTable "PRIMARY", 8, failSyntax - 1
routinesLow:    fieldTable "ROUTINE", 0, 0
routinesHigh:   fieldTable "ROUTINE", 8, 0
