; Five times each byte: for floats in an array, exits in a row, and decimal digits.

.include "runtime/runtime.inc"

.segment "TABLES"
timesFiveLow:
        .repeat 256, value
        .byte <(value * PACKED_SIZE)
        .endrepeat
timesFiveHigh:
        .repeat 256, value
        .byte >(value * PACKED_SIZE)
        .endrepeat
