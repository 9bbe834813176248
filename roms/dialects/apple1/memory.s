; LOMEM and HIMEM. The program lies from LOMEM up, behind one zero, and the variables follow it.

.include "dialects/apple1/integer-basic.inc"

; A pasted listing that leaves its variables less than this gets more memory.
LEAST_ROOM = 1024

.segment "BSS"
himemIsFree:    .res 1          ; bit 7 is set until HIMEM is

.segment "CODE"

; Starts afresh, with an empty program.
.proc prepareBasic
        lda #LAST_FRAME         ; the cache renews them all, open or not
        sta frameTop
        lda #$FF
        sta autoNumber+1
        sta himemIsFree
        lda #0
        jsr loadByte
        jsr setColor
        setWord programStart, FIRST_LOMEM + 1
        setWord memoryTop, FIRST_HIMEM
        jsr eraseProgram
        lda #0                  ; machine code may have led here
        sta JOURNAL_ERASED
        fallInto publishLimits
.endproc

.proc publishLimits
        setWord address, LOMEM_COPY
        jsr lomemToLeft
        ldy #0
        .repeat 2, byte
        lda value+byte
        sta (address),y
        iny
        .endrepeat
        .repeat 2, byte
        lda memoryTop+byte
        sta (address),y
        iny
        .endrepeat
        rts
.endproc

.proc lomemToLeft
        copyWord programStart, line
        jsr positionOfLine
        jmp loadInteger
.endproc

.proc himemToLeft
        fetchAX memoryTop
        jmp loadInteger
.endproc

; Raises HIMEM for a pasted listing that is running short of room, unless the user has set it.
.proc makeRoomForListing
        lda isPasted
        and himemIsFree
        lsr isPasted
        tax
        bpl done
        lda variablesStart+1
        cmp #>(FIRST_HIMEM - LEAST_ROOM)
        bcc done
        loadAX ROOMY_HIMEM
        jsr loadInteger
        jmp setHimem
done:   rts
.endproc

; HIMEM=left. It keeps the program and forgets the variables.
; raises:   range, memory full
.proc setHimem
        lda #<RAM_END
        cmp value
        lda #>RAM_END
        sbc value+1
        jcc raiseRange
        compareWords value, variablesStart
        jcc raiseMemoryFull
        copyWord value, memoryTop
        lsr himemIsFree
        jsr clearVariables
        jsr journalHimem
        jmp publishLimits
.endproc

; LOMEM=left, likewise.
; raises:   range, memory full
.proc setLomem
        newEnd = second
        shift  = target

        lda value+1
        .assert <LOWEST_LOMEM = 0, error, "the high byte must tell"
        cmp #>LOWEST_LOMEM
        jcc raiseRange
        copyWord programStart, line
        jsr positionOfLine
        storeAX source
        subtractWords variablesStart, source, count
        addWords value, count, newEnd
        jcs raiseMemoryFull
        compareWords memoryTop, newEnd
        jcc raiseMemoryFull

        subtractWords value, source, shift
        copyWord value, destination
        jsr moveMemory
        copyWord newEnd, variablesStart
        addWords programStart, shift, programStart
        fetchAX shift
        jsr relocateLinks
        jsr clearVariables
        jsr journalLomem
        jmp publishLimits
.endproc
