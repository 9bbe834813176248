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

; There is no timer.
.proc onTick
        rts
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

; BASIC keeps nothing that code depends on below the program.
.proc afterPoke
        clc
        rts
.endproc
