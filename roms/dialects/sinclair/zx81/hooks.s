; The ZX81's part in what the dialect shares: the routines that sinclair.inc asks of it.

.include "dialects/sinclair/sinclair.inc"
.include "consoles/zx81/zx81.inc"

.segment "BSS"
beganAtHome:    .res 1          ; 0 if this PRINT or LIST began at the top left of the screen

.segment "CODE"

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

; Every keyword is one wherever its role allows.
.proc isKeywordHere
        sec
        rts
.endproc

; It has no items or separators of its own, and no DEF FN.
.proc findNothing
        clc
        rts
.endproc
translateOwnItem      = findNothing
translateOwnSeparator = findNothing
translateParameter    = findNothing

afterNew = startConsole

; Nothing of the ZX81's own needs to know of these.
.proc carryOn
        rts
.endproc
beginAnswer = carryOn
afterClear  = carryOn
afterEdit   = carryOn
afterReport = carryOn
