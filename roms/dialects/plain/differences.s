; The small things in which this BASIC differs from the rest of its family.

.include "dialects/microsoft/microsoft.inc"

.segment "RODATA"
errorWord:      .byte " ERROR", 0

.segment "CODE"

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
dropTypedAhead      = doNothing
closeAllFiles       = doNothing
resetChannels       = doNothing
isInputBare         = doNothing
findReservedName    = doNothing
storeReservedString = doNothing
beforeAccess        = doNothing
afterPoke           = doNothing
whileWaiting        = doNothing
