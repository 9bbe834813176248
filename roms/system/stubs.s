; Stand-ins for the parts of the ROM that the arithmetic calls, until they exist.

.include "numbers/numbers.inc"

.exportzp text, textEnd

.segment "STATE": zeropage
text:    .res 2
textEnd: .res 1

.segment "CODE"
.proc raiseOverflow
        jmp raiseOverflow
.endproc

.proc raiseIllegalQuantity
        jmp raiseIllegalQuantity
.endproc

.proc raiseDivisionByZero
        jmp raiseDivisionByZero
.endproc
