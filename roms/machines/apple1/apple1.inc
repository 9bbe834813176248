; Shared by the monitor and the entry points that lead to it.

.include "consoles/apple1/terminal.inc"
.include "system/gate.inc"

.global restartMonitor          ; prints `\` first
.global enterMonitor
.global enterBasic              ; keeping its program
.global runFromMonitor          ; the machine code at AX

; Each keeps X and Y.
.global showByte, showDigit     ; A as two hex digits; its low four bits as one
