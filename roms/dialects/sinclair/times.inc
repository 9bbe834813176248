; For a machine's tokenTimes.

; One row.
.macro takes value, microseconds
        .byte value
        .word PACE_TIME(microseconds)
.endmacro

; The rows that the two machines share, since their arithmetic was much the same.
.macro arithmeticTimes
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
.endmacro
