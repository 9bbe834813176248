; The prompt: a line with a number goes into the program, and any other is run at once. Both are checked first.

.include "dialects/apple1/integer-basic.inc"

.segment "BSS"
autoNumber:     .res 2          ; the next line that AUTO offers; negative while it is off
autoStep:       .res 2

.segment "CODE"

; Forgets the run, and takes lines until one is to be run. It does not return.
.proc prompt
        emptyStack
        lsr checking
        jsr emptyValueStack
        jsr closeCalls
        jsr closeLoops
        jsr flushCache
        jsr announcePrompt
        lda column
        beq show
        bit prefixes
        bvs shown               ; the last prompt still stands
show:   lda #'>'
        jsr printCharacter
shown:  jsr offerNumber
        jsr readRestOfLine
        .assert LINE_TYPED = 0, error, "a zero test must find it"
        tax
        bne notTyped
        setWord position, LINE_BUFFER
        jsr seekPosition
        tax
        beq prompt
        unlessBetween '0', '9', direct
        jsr enterProgramLine
        jmp prompt
direct: jsr runDirectLine

notTyped:
        cmp #LINE_CANCELLED
        beq prompt
        cmp #LINE_TOO_LONG
        bne leaveAuto
        jsr raiseTooLong
leaveAuto:
        sec
        ror autoNumber+1
        cmp #LINE_LEFT
        beq prompt
        lda #0
        sta attention
        jsr printNewLine
        jmp prompt
.endproc

; Starts the line with AUTO's number, if that is on.
; out:      Y = the line's length
.proc offerNumber
        ldy #0
        lda autoNumber
        ldx autoNumber+1
        bmi done
        jsr printInteger
        lda #' '
        sta numberText,y
        jsr printCharacter
        sty count
        setWord destination, LINE_BUFFER
copy:   lda numberText,y
        sta (destination),y
        dey
        bpl copy
        ldy count
        iny
done:   rts
.endproc

.proc runDirectLine
        lda #FIRST_PRIMARY
        ldx #0
        jsr tokenise
        jsr checkLine
        jsr takeNewSeed
        lda #IN_BASIC
        jsr announceRunning
        loadAX DIRECT_LINE
        fallInto restartAt
.endproc

; Goes on from the position AX, with all code translated afresh.
.proc restartAt
        storeAX position
        jsr flushCache
        jmp resumeAt
.endproc

; raises:   syntax, overflow, too long, memory full
.proc enterProgramLine
        jsr scanLineNumber
        copyWord operand, lineNumber
        jmi raiseOverflow
        jsr countDigits
        lda #FIRST_COMMAND
        jsr tokenise
        txa
        bne check
        bit autoNumber+1
        bpl done                ; a number that was only offered deletes nothing
check:  pha
        jsr checkLine
        jsr makeRoomForListing
        pla
        tax
        jsr storeLine
        jcc raiseMemoryFull
        jsr journalTypedLine
        bit autoNumber+1
        bmi done
        addWords lineNumber, autoStep, autoNumber
done:   rts
.endproc

; out:      X = how many of the characters before `token` are not spaces
.proc countDigits
        ldx #0
        ldy textIndex
next:   dey
        lda (text),y
        cmp #' '
        beq counted
        inx
counted:
        tya
        bne next
        rts
.endproc
