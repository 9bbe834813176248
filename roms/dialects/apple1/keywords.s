; The tables made from the keywords' rows.

.include "dialects/apple1/integer-basic.inc"

; Once it is tokenised, a command is a statement like any other.
.macro commandAsStatement tokenName, value, spelling, role, handler, routine
        .if .xmatch(role, command)
        .ident(.sprintf("STATEMENT_%d", value)) = handler - 1
        .endif
.endmacro

        forEachKeyword commandAsStatement
        keywordTables forEachKeyword
