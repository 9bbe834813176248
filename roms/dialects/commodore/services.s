; What machine code gets when it calls the period ROMs' well-known entry points. Each routine takes its arguments
; from the caller's registers, and leaves its results there.

.include "dialects/commodore/commodore.inc"

.segment "BSS"
lineIndex:      .res 1          ; in the line that serveReadLine is handing over; 0 if there is none

.segment "CODE"

; Gives the caller A, and C as it is now.
.proc giveOutcome
        sta userA
        fallInto giveCarry
.endproc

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

.proc serveNothing
        rts
.endproc

.proc serveSetFile
        lda userA
        sta fileNumber
        lda userX
        sta fileDevice
        lda userY
        sta secondaryAddress
        rts
.endproc

.proc serveSetName
        lda userA
        sta fileNameLength
        copyWord userX, fileNameAddress
        rts
.endproc

.proc sendGivenName
        fetchAX fileNameAddress
        ldy fileNameLength
        jsr loadText
        jmp sendName
.endproc

.proc serveOpen
        jsr sendGivenName
        jsr openFile
        jmp giveOutcome
.endproc

; Loads, or verifies if A is not 0: at X and Y if the secondary address is 0. They give back the end.
.proc serveLoad
        jsr sendGivenName
        jsr openToLoad
        bcs giveOutcome
        lda secondaryAddress
        bne placed
        copyWord userX, address
placed: lda userA
        jsr loadOrVerify
        fetchAX endOfLoad
        jsr giveXY
        clc
        jmp giveCarry
.endproc

; Saves from the address that the zero page holds at A, up to X and Y.
.proc serveSave
        jsr sendGivenName
        jsr openToSave
        bcs done
        ldy userA
        lda PAGE_ZERO,y
        ldx PAGE_ZERO+1,y
        storeAX address
        jsr writeWord
        fetchAX userX
        jsr writeUpTo
        jsr closeTransfer
        lda #DISK_FULL
done:   jmp giveOutcome
.endproc

.proc serveClose
        lda userA
        jsr closeFile
        jmp giveOutcome
.endproc

.proc serveSelectInput
        lda userX
        jsr selectInput
        jmp giveOutcome
.endproc

.proc serveSelectOutput
        lda userX
        jsr selectOutput
        jmp giveOutcome
.endproc

.proc serveStatus
        lda fileStatus
        jmp giveByte
.endproc

.proc servePrint
        lda userA
        jsr printCharacter
        lda userA
        jmp giveByte
.endproc

.proc serveGetKey
        jsr readFileCharacter
        jmp giveByte
.endproc

; The next character of a typed line, and Return at its end.
.proc serveReadLine
        lda inputDevice
        bne serveGetKey
        lda lineIndex
        bne handOver
        jsr editAnswer
        cmp #LINE_BROKEN
        beq ended
handOver:
        setWord address, LINE_BUFFER
        ldy lineIndex
        inc lineIndex
        lda (address),y
        jne giveByte
ended:  lda #0
        sta lineIndex
        lda #RETURN
        jmp giveByte
.endproc

; Z says that STOP is held. It never is, since Break stops machine code by itself.
.proc serveTestStop
        lda #$FF
        jmp giveByte
.endproc

.proc serveSetClock
        .repeat 3, byte
        lda userA+byte
        sta jiffyClock+2-byte
        .endrepeat
        rts
.endproc

.proc serveReadClock
        .repeat 3, byte
        lda jiffyClock+2-byte
        sta userA+byte
        .endrepeat
        rts
.endproc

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

.proc serveDeviceBase
        loadAX DEVICE_BASE
        jmp giveXY
.endproc

.proc serveMemoryTop
        ldy #memoryEnd - memoryStart
        bne exchangeLimit       ; always
.endproc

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

.proc serveEraseRow
        ldx userX
        cpx #ROWS
        jcc eraseRow
        rts
.endproc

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

.proc serveReady
        cli
        jmp finishCommand
.endproc
