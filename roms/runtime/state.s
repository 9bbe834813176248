; The variables that the translator and every dialect use, however that keeps its arrays and strings.

.include "runtime/runtime.inc"

.segment "STATE": zeropage
programStart:   .res 2
variablesStart: .res 2
variablesEnd:   .res 2
arraysStart:    .res 2
arraysEnd:      .res 2
stringsStart:   .res 2
memoryTop:      .res 2
pendingStrings: .res 1

.segment "ZEROPAGE"
address:        .res 2
target:         .res 2
stringLength:   .res 1 + LONG_STRINGS
stringAddress:  .res 2

.segment "NEAR": zeropage
near:           .res 2

.segment "BSS"
slotsUsed:      .res 1
