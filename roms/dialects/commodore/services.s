; What machine code gets when it calls the period ROMs' well-known entry points. Each routine takes its arguments
; from the caller's registers, and leaves its results there.

.include "dialects/commodore/commodore.inc"

.segment "CODE"

; Gives the caller A, and C as it is now.
.proc giveOutcome
        sta userA
        fallInto giveCarry
.endproc

; Gives the caller C as it is now.
.proc giveCarry
        php
        lsr userFlags
        plp
        rol userFlags
        rts
.endproc

; Gives the caller A, with N and Z to match and C clear.
.proc giveByte
        sta userA
        tax
        php
        pla
        eor userFlags
        and #FLAG_NEGATIVE | FLAG_ZERO
        eor userFlags
        and #<~FLAG_CARRY
        sta userFlags
        fallInto serveNothing
.endproc

; For a call that has nothing to do here.
.proc serveNothing
        rts
.endproc

; Z says that STOP is held. It never is, since Break stops machine code by itself.
.proc serveTestStop
        lda #$FF
        jmp giveByte
.endproc

; SETTIM: from A (low), X and Y.
.proc serveSetClock
        .repeat 3, byte
        lda userA+byte
        sta jiffyClock+2-byte
        .endrepeat
        rts
.endproc

; RDTIM: into A (low), X and Y.
.proc serveReadClock
        .repeat 3, byte
        lda jiffyClock+2-byte
        sta userA+byte
        .endrepeat
        rts
.endproc

; SCREEN: the columns into X, the rows into Y.
.proc serveScreenSize
        lda #COLUMNS
        ldx #ROWS
        fallInto giveXY
.endproc

; Gives the caller AX as X and Y.
.proc giveXY
        sta userX
        stx userY
        rts
.endproc

; IOBASE: into X (low) and Y.
.proc serveDeviceBase
        loadAX DEVICE_BASE
        jmp giveXY
.endproc

; MEMTOP, as exchangeLimit.
.proc serveMemoryTop
        ldy #memoryEnd - memoryStart
        bne exchangeLimit       ; always
.endproc

; MEMBOT, likewise.
.proc serveMemoryBottom
        ldy #0
        fallInto exchangeLimit
.endproc

; Reads the word at memoryStart + Y if the caller's C is set, and else sets it.
.proc exchangeLimit
        lda userFlags
        lsr
        bcs read
        .repeat 2, byte
        lda userX+byte
        sta memoryStart+byte,y
        .endrepeat
read:   lda memoryStart,y
        ldx memoryStart+1,y
        jmp giveXY
.endproc

; Reads the cursor's row and column if the caller's C is set, and else sets them.
.proc servePlot
        lda userFlags
        lsr
        bcs read
        ldx userX
        lda userY
        jsr placeCursor
read:   lda cursorRow
        ldx cursorColumn
        jmp giveXY
.endproc

; Puts the cursor where cursorRow and cursorColumn say.
.proc servePlaceCursor
        ldx cursorRow
        lda cursorColumn
        jmp placeCursor
.endproc

; Row X, if there is one.
.proc serveEraseRow
        ldx userX
        cpx #ROWS
        jcc eraseRow
        rts
.endproc

; Scrolls, and leaves the cursor at the start of its row.
.proc serveScroll
        jsr scrollUp
        ldx cursorRow
        lda #0
        jmp placeCursor
.endproc

; The number whose high byte is A and whose low byte is X.
.proc servePrintUnsigned
        lda userX
        ldx userA
        jmp printUnsigned
.endproc

; The zero-terminated text at A (low) and Y.
.proc servePrintText
        lda userA
        ldx userY
        storeAX stringAddress
        ldy #0
next:   lda (stringAddress),y
        beq done
        jsr printCharacter
        iny
        bne next
done:   rts
.endproc

; USR's argument, as A (high) and Y.
.proc serveIntegerFromFloat
        jsr floatFromUser
        jsr toInteger
        lda left+INTEGER
        sta userY
        lda left+INTEGER+1
        sta userA
        rts
.endproc

; USR's result, from A (high) and Y.
.proc serveFloatFromInteger
        lda userY
        ldx userA
        jsr loadInteger
        jmp floatToUser
.endproc

; Ends the run, and does not return.
.proc serveReady
        cli
        jmp finishCommand
.endproc
