; What the Spectrum's ROM took over each token, in microseconds.

.include "dialects/sinclair/sinclair.inc"

.segment "RODATA"
tokenTimes:
        ; Fitted to timings of whole statements
        takes TOKEN_NEXT,       2750
        takes TOKEN_AT,          900
        takes TOKEN_RND,       13250
        takes TOKEN_SIN,       42000
        takes TOKEN_CLS,       47000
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
        takes TOKEN_FN,         3000
        takes TOKEN_READ,       2500
        takes TOKEN_PLOT,       1000
        takes TOKEN_CIRCLE,   500000
        takes TOKEN_SCREEN,     6000
        .byte 0
