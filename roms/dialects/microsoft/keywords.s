; The tables made from the keywords' rows.

.include "dialects/microsoft/microsoft.inc"

        keywordTables forEachKeyword

.assert HAS_ELSE = .defined(.ident(.sprintf("SPELLING_%d", ELSE_VALUE))), error, "that token is kept for ELSE"
