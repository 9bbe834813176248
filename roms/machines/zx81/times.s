; What the ZX81's ROM took over each token in FAST mode, in microseconds.

.include "dialects/sinclair/sinclair.inc"

.segment "RODATA"
tokenTimes:
        ; Fitted to timings of whole statements
        takes TOKEN_NEXT,       2950
        takes TOKEN_AT,          750
        takes TOKEN_RND,       11250
        takes TOKEN_SIN,       40000
        takes TOKEN_CLS,       89000
        ; Estimates, from the arithmetic that each needed
        takes '*',              1200
        takes '/',              2500
        takes '^',            110000
        takes TOKEN_INT,         800
        takes TOKEN_COS,       43000
        takes TOKEN_TAN,       88000
        takes TOKEN_ATN,       60000
        takes TOKEN_ASN,      175000
        takes TOKEN_ACS,      177000
        takes TOKEN_LN,        66000
        takes TOKEN_EXP,       43000
        takes TOKEN_SQR,      112000
        takes TOKEN_VAL,        6000
        takes TOKEN_STR,        3000
        takes TOKEN_FOR,        2000
        takes TOKEN_POWER,    110000
        takes TOKEN_PLOT,       2500
        takes TOKEN_UNPLOT,     2500
        takes TOKEN_SCROLL,     8000
        .byte 0
