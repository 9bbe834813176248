; The services for files, and for input and output through them.

.include "dialects/commodore/commodore.inc"

.segment "BSS"
lineIndex:      .res 1          ; in the line that serveReadLine is handing over; 0 if there is none

.segment "CODE"

; SETLFS: the file's number in A, its device in X, its secondary address in Y.
.proc serveSetFile
        lda userA
        sta fileNumber
        lda userX
        sta fileDevice
        lda userY
        sta secondaryAddress
        rts
.endproc

; SETNAM: the A characters at X (low) and Y.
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

; OPEN: the file that those two have described.
.proc serveOpen
        jsr sendGivenName
        jsr openFile
        jmp giveOutcome
.endproc

; LOAD: loads, or verifies if A is not 0: at X and Y if the secondary address is 0. They give back the end.
.proc serveLoad
        jsr sendGivenName
        jsr openToLoad
        jcs giveOutcome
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

; SAVE: from the address that the zero page holds at A, up to X and Y.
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

; CLOSE: file A.
.proc serveClose
        lda userA
        jsr closeFile
        jmp giveOutcome
.endproc

; CHKIN: file X.
.proc serveSelectInput
        lda userX
        jsr selectInput
        jmp giveOutcome
.endproc

; CHKOUT: file X.
.proc serveSelectOutput
        lda userX
        jsr selectOutput
        jmp giveOutcome
.endproc

; READST: ST, into A.
.proc serveStatus
        lda fileStatus
        jmp giveByte
.endproc

; CHROUT: A.
.proc servePrint
        lda userA
        jsr printCharacter
        lda userA
        jmp giveByte
.endproc

; GETIN: the next character into A, or 0, without waiting.
.proc serveGetKey
        jsr readFileCharacter
        jmp giveByte
.endproc

; CHRIN: the next character of a typed line, and Return at its end.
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
