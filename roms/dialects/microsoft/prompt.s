; The prompt: a line with a number goes into the program, and any other is run at once.

.include "dialects/microsoft/microsoft.inc"

.segment "CODE"

; Greets the user, with an empty program.
; in:       programStart, memoryTop
.proc startBasic
        jsr seedRandom
        jsr emptyValueStack
        jsr newProgram
        print "TYPEIN BASIC"
        jsr printNewLine
        subtractWords memoryTop, programStart, count
        fetchAX count
        jsr printUnsigned
        print " BYTES FREE"
        jsr printNewLine
        fallInto readyPrompt
.endproc

; Says READY., and takes lines until one is to be run. It does not return.
.proc readyPrompt
        emptyStack
        jsr emptyValueStack
        jsr resetChannels
        jsr printNewLine
        print "READY."
        jsr printNewLine
        fallInto prompt
.endproc

.proc prompt
        jsr closeDirectFrames
        jsr flushCache          ; the line that was typed last is about to change, and perhaps the program
        lda #STATE_PROMPT
        sta HOST_STATE
        jsr readLine
        cmp #LINE_BROKEN
        beq broken
        bcs tooLong
        setWord position, LINE_BUFFER
        jsr seekPosition
        tax
        beq prompt
        unlessBetween '0', '9', runDirectLine
        jsr enterProgramLine
        jmp prompt

broken: lda #0
        sta attention
        jsr dropTypedAhead
        jsr currentColumn
        tax
        beq prompt
        jsr printNewLine
        jmp prompt
tooLong:
        jsr announceRunning
        jsr raiseStringTooLong
.endproc

; Runs the text at `textIndex`, as the only line of a program outside the real one.
.proc runDirectLine
        END_MARK_SIZE = 3       ; the line's zero, and the link that follows it

        jsr takeNewSeed
        jsr announceRunning
        jsr tokenise
        .if ::DIRECT_LINE_SIZE < 256
        cpx #DIRECT_LINE_SIZE - END_MARK_SIZE + 1
        jcs raiseStringTooLong
        .endif
        setWord position, DIRECT_LINE
        ldy #$FF
copy:   iny
        lda newLine,y
        sta (position),y
        bne copy
        tya
        offsetByA position, address
        lda #0
        ldy #END_MARK_SIZE-1
mark:   sta (address),y
        dey
        bne mark
        jmp resumeAt
.endproc

; raises:   syntax, out of memory
.proc enterProgramLine
        jsr scanLineNumber
        copyWord operand, lineNumber
        cmp #>LINE_NUMBER_LIMIT
        bcs badNumber
        jsr tokenise
        jsr storeLine
        bcc full
        jsr journalTypedLine
        jmp clearProgramState
badNumber:
        jsr announceRunning
        jmp raiseSyntax
full:   jsr announceRunning
        jmp raiseOutOfMemory
.endproc

; clobbers: A
.proc announceRunning
        lda #STATE_RUNNING
        sta HOST_STATE
        rts
.endproc

; Closes the oldest frame that leads back into a typed line, and all opened since.
.proc closeDirectFrames
        ldx #0
newer:  cpx frameTop
        beq done
        inx
        lda framePositionHigh,x
        cmp programStart+1
        bcs newer
        dex
        stx frameTop
done:   rts
.endproc
