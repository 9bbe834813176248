; What Commodore's BASIC adds to the Microsoft dialect: files, the clock, machine code and the period's pace.

.ifndef COMMODORE_INC
COMMODORE_INC = 1

.include "dialects/microsoft/microsoft.inc"
.include "consoles/commodore/editor.inc"
.include "system/gate.inc"

; In the machine map's page 3
SYS_REGISTERS = 780             ; A, X, Y, the flags
IRQ_VECTOR    = 788

; Where the KERNAL says that memory starts and ends
memoryStart = 641
memoryEnd   = 643

.global publishPointers, adoptPointers
.global advanceClock, standardTick
.global openFile, closeFile, closeAllFiles, selectInput, selectOutput, inputDevice, readFileCharacter
.global restoreVectors, restartMachine, pokeList
.global floatToUser, floatFromUser

; The routines that answer machine code. A machine's table of services gives their addresses.
.global serveSetFile, serveOpen, serveClose, serveSelectInput, serveSelectOutput, serveReadLine, servePrint
.global serveSetClock, serveReadClock, serveTestStop, serveGetKey, serveScreenSize, serveMemoryTop
.global serveMemoryBottom, serveStatus, serveDeviceBase
.global serveNothing, serveNoDevice, servePlot, servePlaceCursor, serveEraseRow, serveScroll
.global servePrintUnsigned, servePrintText, serveIntegerFromFloat, serveFloatFromInteger
.global serveInterrupt, serveInterruptEnd, serveReady

; Supplied by the machine
.global startChips              ; sets them up as at power-on, and screenPage to match
.global measureMemory           ; sets memoryStart and memoryEnd

; One row of a list for pokeList.
.macro poke location, value
        .word location
        .byte value
.endmacro

END_OF_POKES = $FFFF

; The jump table, which is the same on both machines.
.macro jumpTableServices
        .word 65409, startConsole
        .word 65412, startChips
        .word 65418, restoreVectors
        .word 65424, serveNothing       ; which messages the KERNAL prints: none
        .word 65433, serveMemoryTop
        .word 65436, serveMemoryBottom
        .word 65439, serveKeyboard
        .word 65463, serveStatus
        .word 65466, serveSetFile
        .word 65469, serveNothing       ; a file's name: no device here takes one
        .word 65472, serveOpen
        .word 65475, serveClose
        .word 65478, serveSelectInput
        .word 65481, serveSelectOutput
        .word 65484, resetChannels
        .word 65487, serveReadLine
        .word 65490, servePrint
        .word 65493, serveNoDevice      ; load
        .word 65496, serveNoDevice      ; save
        .word 65499, serveSetClock
        .word 65502, serveReadClock
        .word 65505, serveTestStop
        .word 65508, serveGetKey
        .word 65511, closeAllFiles
        .word 65514, advanceClock
        .word 65517, serveScreenSize
        .word 65520, servePlot
        .word 65523, serveDeviceBase
.endmacro

.endif
