; The Apple 1: how it starts, and the ways between its monitor, BASIC and a program's machine code.

.include "dialects/apple1/integer-basic.inc"
.include "machines/apple1/apple1.inc"

.segment "BSS"
calledByBasic:  .res 1          ; bit 7

.segment "RODATA"
services:
        .word $FFEF, echoService
        .word $FFDC, byteService
        .word $FFE5, digitService
        .word $FF1F, monitorService
        .word $FF1A, restartService
        .word $FF00, restartService
        .word $E000, newBasicService
        .word $E2B3, basicService
        .word 0

.segment "CODE"

.proc startMachine
        jsr startConsole
        jsr seedRandom
        jsr prepareBasic
        cli
        jmp restartMonitor
.endproc

; An RTS from the code leads back to the monitor.
.proc runFromMonitor
        lsr calledByBasic
        jsr runMachineCode
        jmp monitorService
.endproc

.proc callFromBasic
        sec
        ror calledByBasic
        jsr runMachineCode
        lda #IN_BASIC
        sta activity
        rts
.endproc

; in:       AX = its address
.proc runMachineCode
        pha
        lda #0
        sta userFlags
        sta interruptDepth
        lda #IN_MACHINE_CODE
        jsr announceRunning
        pla
        jmp callMachineCode
.endproc

.proc echoService
        lda userA
        jsr showCharacter
        jmp reportDisplayReady
.endproc

.proc byteService
        lda userA
        jsr showByte
        jmp reportDisplayReady
.endproc

.proc digitService
        lda userA
        jsr showDigit
        fallInto reportDisplayReady
.endproc

; Programs branch on the flags that printing leaves: those of a BIT of the display's register, which reads 0.
.proc reportDisplayReady
        lda userFlags
        and #<~(FLAG_NEGATIVE | FLAG_OVERFLOW)
        ora #FLAG_ZERO
        sta userFlags
        rts
.endproc

.proc monitorService
        jsr finishMachineCode
        jmp enterMonitor
.endproc

.proc restartService
        jsr finishMachineCode
        jmp restartMonitor
.endproc

.proc newBasicService
        jsr prepareBasic
        fallInto basicService
.endproc

.proc basicService
        jsr finishMachineCode
        jsr printNewLine
        fallInto enterBasic
.endproc

; Machine code, or the monitor, may have written over the program.
.proc enterBasic
        jsr indexLines
        jmp prompt
.endproc

.proc finishMachineCode
        lda #RESULT_FINISHED
        fallInto endMachineCode
.endproc

; in:       A = the result
.proc endMachineCode
        cli
        ldx #<NO_LINE           ; and its high byte
        stx lineNumber
        stx lineNumber+1
        jmp announceEnd
.endproc

.proc abandonMachineCode
        bit calledByBasic
        jmi stopAtCaller
        lda #RESULT_BROKEN
        jsr endMachineCode
        jmp restartMonitor
.endproc

; A BRK, or a jump to where our ROM has no entry point.
.proc noService
        cli
        jsr printNewLine
        print "*** NO CODE AT "
        lda trapAddress+1
        jsr showByte
        lda trapAddress
        jsr showByte
        jsr printNewLine
        lda #RESULT_FIRST_ERROR
        bit calledByBasic
        jmi failAtCaller
        jsr endMachineCode
        jmp restartMonitor
.endproc
