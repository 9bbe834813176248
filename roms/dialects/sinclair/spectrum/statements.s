; The statements that the Spectrum has in its own way.

.include "dialects/sinclair/spectrum/spectrum.inc"

.segment "CODE"

; INPUT items. One that starts with a letter or LINE asks, and any other prints.
.proc translateInput
        emitCall beginInput
        with translateItems, translateInputItem
        emitCall endInput
        jmp emitDetourAfterWait
.endproc

.proc translateInputItem
        lda token
        jsr isLetter
        jcs translateQuotedAnswer
        cmp #TOKEN_LINE
        jne translateItem
        jsr nextToken
        with translateAnswer, askString
        bit targetKind
        jpl failMismatch
        rts
.endproc

; CLEAR [top]
; in:       AX = the position to go on from
; raises:   bad RAMTOP
.proc clearBelow
        storeAX position
        jsr testLeft
        beq clear
        jsr toWhole
        jsr isUsableTop
        jcc raiseBadRamTop
        fetchAX address
        putSystemWord SYSTEM_RAM_TOP
clear:  jsr clearAll
        jsr afterClear
        jsr flushCache
        jmp resumeAt
.endproc

; PAUSE frames
.proc pause
        jsr testLeft
        jeq waitForKey
        jsr toWhole
        jmp waitFrames
.endproc
