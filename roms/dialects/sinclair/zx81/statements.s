; The statements that only the ZX81 has, or has in its own way.

.include "dialects/sinclair/sinclair.inc"
.include "consoles/zx81/zx81.inc"

.segment "CODE"

; INPUT target
.proc translateInput
        emitCall beginInput
        jsr translateQuotedAnswer
        emitCall endInput
        jmp emitDetourAfterWait
.endproc

; CLEAR
; in:       AX = the position to go on from
.proc clearKeepingCalls
        storeAX position
        lda frameTop
        pha
        jsr clearAll
        pla
        sta frameTop
        jsr flushCache
        jmp resumeAt
.endproc

; PLOT x, y
.proc plot
        sec
        bcs changePoint         ; always
.endproc

; UNPLOT x, y
.proc unplot
        clc
        fallInto changePoint
.endproc

.proc changePoint
        php
        jsr useUpper
        jsr toWholeByte
        pha
        jsr popWholeByte
        tax
        pla
        plp
        jmp plotPoint
.endproc

; PAUSE frames
.proc pause
        jsr toWhole
        cpx #$80
        jcs waitForKey
        jmp waitFrames
.endproc

.proc goFast
        raiseFlag fast
        jmp restDisplay
.endproc

.proc goSlow
        lowerFlag fast
        jmp restDisplay
.endproc
