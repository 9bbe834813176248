; Reset, and the interrupt that brings the host's news.

.ifndef INTERRUPTS_INC
INTERRUPTS_INC = 1

.include "system/system.inc"

; The ATTENTION bits not yet acted on. Every loop that a program can make tests bit 7.
.globalzp attention

; Supplied from above: prepares the machine and starts BASIC. It does not return.
.global startMachine

; Empties the 6502's stack. Clobbers X.
.macro emptyStack
        ldx #$FF
        txs
.endmacro

.endif
