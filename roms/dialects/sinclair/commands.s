; RUN, NEW, and what CLEAR shares with them.

.include "dialects/sinclair/sinclair.inc"

LEAST_ROOM = $100               ; above the program, for a RAMTOP to be believed

.segment "CODE"

; RUN [line]
.proc runFromLine
        jsr toWhole
        storeAX lineNumber
        jsr clearAll
        jsr afterClear
        jsr positionOfTarget
        jsr flushCache
        jmp resumeAt
.endproc

; NEW
.proc newProgram
        jsr eraseAll
        jsr afterNew
        jmp finishQuietly
.endproc

; Forgets the program too. The cache must be emptied next.
.proc eraseAll
        setWord memoryTop, RAM_END
        setWord currentLine, 0
        jsr eraseProgram
        jsr wasTyped
        sta JOURNAL_ERASED
        fallInto clearAll
.endproc

; Forgets the variables and the calls, and takes the top of memory from RAMTOP. The cache must be emptied next.
.proc clearAll
        getSystemWord SYSTEM_RAM_TOP
        jsr isUsableTop
        bcc topChosen
        copyWord address, memoryTop
topChosen:
        lowerFlag continuePosition+1
        jsr forgetNames
        jsr clearVariables
        jmp planCollections
.endproc

; out:      C set if AX, which it leaves in `address`, will do for the top of memory
.proc isUsableTop
        storeAX address
        .assert LEAST_ROOM = $100, error, "the high byte must tell"
        txa
        beq no
        dex
        lda address
        cmp variablesStart
        txa
        sbc variablesStart+1
        bcc no
        lda #<RAM_END
        cmp address
        lda #>RAM_END
        sbc address+1
        rts
no:     clc
        rts
.endproc
