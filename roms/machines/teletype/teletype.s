; The teletype: Microsoft-family BASIC on a printing terminal, with 47 KB for programs.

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

; SAVE [name]
.proc translateSave
        jsr translateFileName
        emitLastCall save
.endproc

.proc save
        lda #COMMAND_OPEN_TO_WRITE
        ldx #FILE_PROGRAM
        jsr openTransfer
        jmp writeProgram
.endproc

; LOAD [name]
.proc translateLoad
        jsr translateFileName
        jsr expectStatementEnd
        endBlockWith load
.endproc

.proc load
        lda #COMMAND_OPEN_TO_READ
        ldx #FILE_PROGRAM
        jsr openTransfer
        jcs raiseFileNotFound
        jsr readWord            ; where it was saved from
        jmp loadProgram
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

; There is no timer, pace, data file or reserved name, and BASIC keeps nothing where a POKE could reach it.
.proc doNothing
        clc
        rts
.endproc

onTick              = doNothing
paceStatement       = doNothing
closeAllFiles       = doNothing
resetChannels       = doNothing
isInputBare         = doNothing
findReservedName    = doNothing
storeReservedString = doNothing
beforeAccess        = doNothing
afterPoke           = doNothing
whileWaiting        = doNothing
