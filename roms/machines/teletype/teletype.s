; The teletype: Microsoft-family BASIC on a printing terminal, with 47 KB for programs and no storage.

.include "dialects/microsoft/microsoft.inc"

.segment "RODATA"
errorWord:      .byte " ERROR", 0

.segment "CODE"

.proc startMachine
        setWord programStart, PROGRAM_START
        setWord memoryTop, RAM_END
        jsr startConsole
        jmp startBasic
.endproc

; LOAD and SAVE
.proc translateStorage
        loadAX raiseNoDevice
        jmp failWith
.endproc

; FRE
.proc freeBytesToLeft
        jsr freeBytes
        jmp fromUnsigned
.endproc

.proc randomOfZero
        jmp lastRandom
.endproc

.proc raiseBadKey
        jmp raiseSyntax
.endproc

; There is no timer, pace, file or reserved name, and BASIC keeps nothing where a POKE could reach it.
.proc doNothing
        clc
        rts
.endproc

onTick              = doNothing
paceStatement       = doNothing
resetChannels       = doNothing
isInputBare         = doNothing
findReservedName    = doNothing
storeReservedString = doNothing
beforeAccess        = doNothing
afterPoke           = doNothing
whileWaiting        = doNothing
