; What the ZX81's ROM took over each token in FAST mode, in microseconds.

.include "dialects/sinclair/sinclair.inc"
.include "dialects/sinclair/times.inc"

.segment "RODATA"
tokenTimes:
        ; Fitted to timings of whole statements
        takes TOKEN_NEXT,       2950
        takes TOKEN_AT,          750
        takes TOKEN_RND,       11250
        takes TOKEN_SIN,       40000
        takes TOKEN_CLS,       89000
        ; Estimates, from the arithmetic that each needed
        arithmeticTimes
        takes TOKEN_POWER,    110000
        takes TOKEN_PLOT,       2500
        takes TOKEN_UNPLOT,     2500
        takes TOKEN_SCROLL,     8000
        .byte 0
