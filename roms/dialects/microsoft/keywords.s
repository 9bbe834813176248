; The tables made from the keywords' rows.

.include "dialects/microsoft/microsoft.inc"

        keywordTables forEachKeyword
