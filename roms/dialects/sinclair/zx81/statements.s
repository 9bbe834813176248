; The statements that only the ZX81 has, or has in its own way.

.include "dialects/sinclair/sinclair.inc"
.include "consoles/zx81/zx81.inc"

.segment "BSS"
beganAtHome:    .res 1          ; 0 if this PRINT or LIST began at the top left of the screen

.segment "CODE"

; INPUT target
.proc translateInput
        emitCall beginInput
        jsr translateQuotedAnswer
        emitCall endInput
        jmp emitDetourAfterWait
.endproc

.proc translateOwnItem
        clc
        rts
.endproc

.proc beginPrint
        jsr useUpper
        lda row
        ora column
        sta beganAtHome
        rts
.endproc

; Report 5. CONT clears the screen and runs the statement again, so the host is offered that, unless it cannot help.
.proc raiseScreenFull
        lda beganAtHome
        jeq raiseOutOfScreen
        jsr prepareReport
        jsr startFreshLine
        raiseFlag suspended
        sta muted
        jsr showReport
        jmp promptAfterReport
.endproc

.proc printReport
        lda reportCode
        jsr printCharacter
        lda #'/'
        jsr printCharacter
        fetchAX reportLine
        jsr printUnsigned
        bit reportNeedsWords
        bpl done
        lda #' '
        jsr printCharacter
        fetchAX reportWords
        jmp printMessage
done:   rts
.endproc

.proc beginCommand
        jmp clearScreen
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

afterNew = startConsole

; Nothing of the ZX81's own needs to know of these.
.proc carryOn
        rts
.endproc
beginAnswer = carryOn
afterClear  = carryOn
afterEdit   = carryOn
afterReport = carryOn
