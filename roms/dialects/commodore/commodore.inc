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

; The file that the next opening, load or save is about, where the KERNAL keeps it
endOfLoad        = PAGE_ZERO + 174
fileNameLength   = PAGE_ZERO + 183
fileNumber       = PAGE_ZERO + 184
secondaryAddress = PAGE_ZERO + 185
fileDevice       = PAGE_ZERO + 186
fileNameAddress  = PAGE_ZERO + 187

DEVICE_TAPE      = 1
DEVICE_DISK      = 8
DEVICE_LAST_DISK = 11

; Bits of ST
STATUS_TIMED_OUT = 2
STATUS_MISMATCH  = 16
STATUS_ENDED     = 64

; The KERNAL's numbers for faults, and one of ours. A routine that can fail sets C, with one of these in A.
TOO_MANY_FILES  = 1
FILE_OPEN       = 2
FILE_NOT_OPEN   = 3
FILE_NOT_FOUND  = 4
NO_DEVICE       = 5
NOT_INPUT_FILE  = 6
NOT_OUTPUT_FILE = 7
DISK_FULL       = 8

.global publishPointers, adoptPointers
.global advanceClock
.global openFile, closeFile, selectInput, selectOutput, inputDevice, readFileCharacter, isDrive, checkFault
.global readDriveCharacter, translateDevice, openToLoad, openToSave, loadOrVerify
.global restoreVectors, restartMachine, pokeList
.global floatToUser, floatFromUser, argumentPosition, passArguments

; The routines that answer machine code. A machine's table of services gives their addresses.
.global serveSetFile, serveOpen, serveClose, serveSelectInput, serveSelectOutput, serveReadLine, servePrint
.global serveSetClock, serveReadClock, serveTestStop, serveGetKey, serveScreenSize, serveMemoryTop
.global serveMemoryBottom, serveStatus, serveDeviceBase
.global serveSetName, serveLoad, serveSave
.global serveNothing, servePlot, servePlaceCursor, serveEraseRow, serveScroll
.global servePrintUnsigned, servePrintText, serveIntegerFromFloat, serveFloatFromInteger
.global serveInterrupt, serveInterruptEnd, serveReady
.global serveComma, serveNumber, serveAddressFromFloat, serveAddressAndByte, serveCommaAndByte, serveByte
.global giveOutcome, giveCarry, giveByte, giveXY

; Supplied by the machine
.global startChips              ; sets them up as at power-on, and screenPage to match
.global measureMemory           ; sets memoryStart and memoryEnd

; One row of a list for pokeList.
.macro poke location, value
        .word location
        .byte value
.endmacro

POKE_SIZE    = 3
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
        .word 65469, serveSetName
        .word 65472, serveOpen
        .word 65475, serveClose
        .word 65478, serveSelectInput
        .word 65481, serveSelectOutput
        .word 65484, resetChannels
        .word 65487, serveReadLine
        .word 65490, servePrint
        .word 65493, serveLoad
        .word 65496, serveSave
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
