; What the Spectrum's ROM took over each token, in microseconds.

.include "dialects/sinclair/sinclair.inc"
.include "dialects/sinclair/times.inc"

.segment "RODATA"
tokenTimes:
        ; Fitted to timings of whole statements
        takes TOKEN_NEXT,       2750
        takes TOKEN_AT,          900
        takes TOKEN_RND,       13250
        takes TOKEN_SIN,       42000
        takes TOKEN_CLS,       47000
        ; Estimates, from the arithmetic that each needed
        arithmeticTimes
        takes TOKEN_FN,         3000
        takes TOKEN_READ,       2500
        takes TOKEN_PLOT,       1000
        takes TOKEN_CIRCLE,   500000
        takes TOKEN_SCREEN,     6000
        .byte 0
