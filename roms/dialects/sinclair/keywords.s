; The tables made from the keywords' rows.

.include "dialects/sinclair/sinclair.inc"

        keywordTables forEachKeyword

.macro nameRole tokenName, value, spelling, role, handler, routine
        .if .xmatch({handler}, {translateColour}) || .xmatch({handler}, {translateData})
        .ident(.sprintf("ROLE_%d", value)) = ROLE_STATEMENT | ROLE_INSIDE
        .elseif .xmatch(role, statement) || .xmatch(role, alias)
        .ident(.sprintf("ROLE_%d", value)) = ROLE_STATEMENT
        .elseif .xmatch(role, part) || .xmatch({handler}, {translateBin})
        .ident(.sprintf("ROLE_%d", value)) = ROLE_INSIDE | ROLE_PART
        .else
        .ident(.sprintf("ROLE_%d", value)) = ROLE_INSIDE
        .endif
.endmacro

        forEachKeyword nameRole

roles:          fieldTable "ROLE", 0, 0
aliased:        .byte ALIASED
ALIAS_COUNT = <(* - aliased)    ; the aliases take the first tokens
