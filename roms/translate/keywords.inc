; A dialect lists its keywords in a macro, where one row each gives a token's name, value, spelling and role:
;
;   statement   translated by its handler, which starts at the token after it
;   primary     starts an operand, likewise; the handler may use the row's routine
;
; Any other role has a meaning only to the dialect.

FIRST_TOKEN = 128
TOKEN_COUNT = 128

.global initials, spellingsLow, spellingsHigh, statementsLow, statementsHigh
.global primariesLow, primariesHigh, routinesLow, routinesHigh

; Names a row's value, such as TOKEN_FOR.
.macro defineToken tokenName, value, spelling, role, handler, routine
        .ident(.concat("TOKEN_", .string(tokenName))) = value
        .ifnblank handler
        .global handler
        .endif
        .ifnblank routine
        .global routine
        .endif
.endmacro

; Gives a row's fields names that end in its value, such as SPELLING_128.
.macro nameFields tokenName, value, spelling, role, handler, routine
        .ident(.sprintf("SPELLING_%d", value)) = *
        .byte spelling, 0
        .if .strlen(spelling)   ; a token with none is a character, and stands for itself
        .ident(.sprintf("INITIAL_%d", value)) = .strat(spelling, 0)
        .endif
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

; The tables, each indexed by token - FIRST_TOKEN.
.macro keywordTables forEachRow
.segment "RODATA"
spellings:
        forEachRow nameFields

initials:       fieldTable "INITIAL", 0, 0
spellingsLow:   fieldTable "SPELLING", 0, 0
spellingsHigh:  fieldTable "SPELLING", 8, 0
statementsLow:  fieldTable "STATEMENT", 0, failSyntax - 1       ; less one, to be reached by RTS
statementsHigh: fieldTable "STATEMENT", 8, failSyntax - 1
primariesLow:   fieldTable "PRIMARY", 0, failSyntax - 1
primariesHigh:  fieldTable "PRIMARY", 8, failSyntax - 1
routinesLow:    fieldTable "ROUTINE", 0, 0
routinesHigh:   fieldTable "ROUTINE", 8, 0
.endmacro

; Passes the keyword in X, and jumps to its handler in a pair of those tables. The handler gets X as it is.
.macro dispatchKeyword low, high
        lda high-FIRST_TOKEN,x
        pha
        lda low-FIRST_TOKEN,x
        pha
        jmp nextToken
.endmacro

; Emits a call to the routine in the row of keyword A, and returns.
.macro emitRoutineOfKeyword
        tay
        lda routinesLow-FIRST_TOKEN,y
        ldx routinesHigh-FIRST_TOKEN,y
        jmp appendCall
.endmacro
