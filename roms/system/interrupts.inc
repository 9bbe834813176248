; Reset, interrupts and time.

.ifndef INTERRUPTS_INC
INTERRUPTS_INC = 1

.include "system/system.inc"

; The ATTENTION bits not yet acted on. Every wait tests bit 7.
.globalzp attention

; Bit 7 is set with attention's, and from a change to `tracing` until the cache is emptied. Every loop that a
; program can make tests it.
.globalzp detour

; Bit 7 is set while the host wants each line reported.
.global tracing

; Bit 7 is set while the user wants period speed.
.globalzp paced

; Each takes a time in AX (low, high), in PACE_UNITs of cycles, and clobbers nothing else.
.global pace                    ; at period speed, makes the work since the last call have taken that long
.global holdFor                 ; the same at any speed

.global readAttention, serveTick

; Supplied from above
.global startMachine            ; prepares the machine and starts BASIC; it does not return
.global onTick                  ; the machine's timer has interrupted. It may clobber A, X and Y, but no scratch

; Charges a constant number of cycles to the period's pace. Clobbers A, X.
.macro paceBy cycles
        loadAX ((cycles) + PACE_UNIT / 2) / PACE_UNIT
        jsr pace
.endmacro

; Empties the 6502's stack. Clobbers X.
.macro emptyStack
        ldx #$FF
        txs
.endmacro

.endif
