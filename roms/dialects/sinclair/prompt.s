; The prompt: a line with a number goes into the program, and any other is run at once. Either must make sense first.

.include "dialects/sinclair/sinclair.inc"

.segment "BSS"
suspended:      .res 1          ; a flag: the host has not been told of the report on show, since CONTINUE may follow
showsListing:   .res 1          ; a flag
statementsAt:   .res 2          ; in the line just entered, after its number
enteredNumber:  .res 2

.segment "CODE"

; Greets the user, with an empty program.
; in:       SYSTEM_RAM_TOP
.proc startBasic
        setWord programStart, PROGRAM_START
        jsr takeSeed
        lowerFlag suspended
        sta showsListing
        jsr startTranscript
        jsr startKeyboard
        jsr startConsole
        jsr forgetRun
        jsr eraseAll
        cli
        jsr useLower
        print "typein BASIC"
        jsr startFreshLine
        jmp promptAfterReport
.endproc

.proc takeSeed
        fetchAX HOST_SEED
        putSystemWord SYSTEM_SEED
        rts
.endproc

; The report stays until a key comes.
.proc promptAfterReport
        emptyStack
        jsr announcePrompt
        jsr awaitKey
        fallInto promptAfresh
.endproc

.proc promptAfresh
        jsr emptyLine
        fallInto prompt
.endproc

; Goes on with the line being typed.
.proc prompt
        emptyStack
        jsr announcePrompt
        jsr beginInput
        jsr anchorEditor
        jsr editLine
        cmp #LINE_BROKEN
        jcc enterLine
        beq broken
        cmp #LINE_UP
        bcc tooLong
        cmp #LINE_RECALL
        beq recall
        cmp #LINE_DOWN
        jsr selectLine
        jmp showListing
recall: jsr recallLine
        jmp prompt
broken: lowerFlag attention
        jsr endSuspension
        jsr startFreshLine
        jmp promptAfresh
tooLong:
        jsr announceRunning
        jsr raiseLineTooLong
.endproc

.proc showListing
        jsr listAround
        raiseFlag showsListing
        jmp prompt
.endproc

; EDIT line
.proc editLineAt
        jsr toWhole
        storeAX currentLine
        jsr announceFinished
        jsr recallLine
        jmp showListing
.endproc

; Ends a command that has no report.
.proc finishQuietly
        jsr announceFinished
        jmp promptAfresh
.endproc

.proc announceFinished
        jsr forgetRun
        lda #RESULT_FINISHED
        fallInto announceEnded
.endproc

; in:       A = the result, which is of no line
.proc announceEnded
        sta HOST_RESULT
        setWord HOST_LINE, NO_LINE
        lda #STATE_ENDED
        sta HOST_STATE
        rts
.endproc

.proc announcePrompt
        lda #STATE_PROMPT
        bit suspended
        bpl known
        lda #STATE_FULL
known:  sta HOST_STATE
        rts
.endproc

; Tells the host that a command has begun.
.proc announceRunning
        jsr endSuspension
        lda #STATE_RUNNING
        sta HOST_STATE
        rts
.endproc

; The run is not going on after all.
.proc endSuspension
        bit suspended
        bpl done
        lowerFlag suspended
        sta muted
        jsr announceReport
        jmp announcePrompt
done:   rts
.endproc

.proc enterLine
        setWord writing, DIRECT_TEXT
        setWord writingEnd, DIRECT_LINE_END - WRITING_MARGIN
        jsr readBuffer
        jsr tokeniseLine
        bcs tooLong
        jsr frameDirectLine
        setWord position, DIRECT_TEXT
        jsr seekPosition
        cmp #TOKEN_CONTINUE
        bne another
        lowerFlag suspended
        sta muted
another:
        jsr endSuspension
        lda token
        beq blank
        unlessBetween '0', '9', direct
        jmp enterProgramLine
blank:  jsr emptyLine
        jmp showListing
tooLong:
        jsr announceRunning
        jsr raiseLineTooLong

direct: setWord position, DIRECT_TEXT
        jsr checkText
        jcs refuseLine
        bit HOST_NEW_SEED
        bpl seeded
        jsr takeSeed
seeded: jsr announceRunning
        jsr endInput
        asl showsListing
        jsr beginCommand
        jsr restDisplay
        jsr flushCache
        setWord position, DIRECT_LINE
        jmp resumeAt
.endproc

; Points the tokeniser at the line that was typed.
; clobbers: A
.proc readBuffer
        setWord reading, LINE_BUFFER
        copyWord before, readingEnd
        rts
.endproc

; Makes the text just tokenised a program of one line.
.proc frameDirectLine
        setWord address, DIRECT_LINE
        lda #0
        tay
        sta (address),y
        iny
        sta (writing),y
        iny
        sta (writing),y
        lda #1
        offsetByA writing, count
        sta (address),y
        dey
        lda count
        sta (address),y
        rts
.endproc

.proc enterProgramLine
        jsr scanLineNumber
        copyWord operand, enteredNumber
        ora operand
        beq badNumber
        compareWithConstant operand, LAST_LINE_NUMBER + 1
        bcs badNumber
        lda textIndex
        offsetByA text, position
        copyWord position, statementsAt
        jsr checkText
        jcs refuseLine
        copyWord enteredNumber, currentLine
        fetchAX statementsAt
        jsr storeEnteredLine
        bcc full
        jsr journalEditedLine
        jsr emptyLine
        bit KEYBOARD_STATUS
        jpl showListing
        jmp prompt
full:   jsr announceRunning
        jsr raiseNoRoomForLine
badNumber:
        jmp refuseNumber
.endproc
