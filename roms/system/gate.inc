; The gate between the ROM and a program's own machine code.
;
; Machine code runs wholly in the machine map, with that map's zero page; only the stack is shared. Any interrupt
; or BRK brings the CPU back. Where the period ROMs lay there is nothing, which reads as BRK: so a call to one of
; their entry points comes here, and a service of ours answers it.

.ifndef GATE_INC
GATE_INC = 1

.include "system/interrupts.inc"

FLAG_CARRY     = $01
FLAG_ZERO      = $02
FLAG_INTERRUPT = $04
FLAG_BREAK     = $10
FLAG_OVERFLOW  = $40
FLAG_NEGATIVE  = $80

; The machine code's registers, for whoever calls it or serves it to read and set.
.global userA, userX, userY, userFlags        ; in this order
USER_REGISTERS = 4
.global trapAddress             ; where the last BRK stood

.global callMachineCode         ; at AX; it returns when that does, with interrupts allowed
.global jumpToMachineCode       ; at AX, with the stack as it is
.global returnFromInterruptCode ; for a service: does an RTI on the machine code's behalf
.global interruptDepth          ; the machine counts here the program's interrupt routines that are running

; Supplied by the machine, which also sets MACHINE_CODE_RETURN: an address that reads as 0, and that no service has.
.global services                ; at most 63 pairs of words: an address, and a routine whose RTS returns to the caller; then 0
.global noService               ; a BRK anywhere else; it does not return
.global abandonMachineCode      ; Break; it does not return

.endif
