; The teletype: Microsoft-family BASIC on a printing terminal, with 47 KB for programs.

.include "dialects/microsoft/microsoft.inc"

.segment "CODE"

.proc startMachine
        setWord programStart, PROGRAM_START
        setWord memoryTop, RAM_END
        jsr startConsole
        jmp startBasic
.endproc
