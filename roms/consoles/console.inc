; What BASIC asks of a machine's keyboard and screen. Each console has its own idea of columns, zones and editing.
;
; Unless its contract says otherwise, a routine here clobbers A, X and Y.

.ifndef CONSOLE_INC
CONSOLE_INC = 1

.include "runtime/runtime.inc"
.include "numbers/decimal.inc"

; ---- Alike on every console
.global printText               ; the Y characters at AX in the machine map
.global printTextLine           ; the same, then a new line
.global printMessage            ; the zero-terminated text at AX in the system map
.global printBareNumber         ; X characters of numberText; Y = how many

; ---- Supplied by each console, as far as its dialect calls them
.global startConsole            ; as at power-on
.global clearScreen             ; and prints from the top
.global printCharacter          ; A; it keeps X and Y
.global printNewLine            ; even at the start of one
.global printString             ; the string
.global printNumberText         ; X characters of numberText, as an item of PRINT
.global printComma              ; moves to the next zone
.global printTab, printSpaces   ; to column A; A of them
.global currentColumn           ; into A
.global pollKey                 ; A = a key, or 0 if none waits
.global readLine                ; into LINE_BUFFER, ending in a zero. A = one of these:
LINE_TYPED    = 0
LINE_BROKEN   = 1               ; the host wants attention
LINE_TOO_LONG = 2

; Prints a constant message. Clobbers A, X, Y.
.macro print message
        .local characters
        .pushseg
        .segment "RODATA"
characters: .byte message, 0
        .popseg
        loadAX characters
        jsr printMessage
.endmacro

.endif
