; A typed line that makes no sense stays in the editor, with the cursor at its fault.

.include "dialects/sinclair/sinclair.inc"

QUOTED_AFTER_FAULT = 24         ; codes, in the transcript

.segment "BSS"
reason:         .res 2
tokeniser:      .res 2
.assert <tokeniser <> $FF, error, "an indirect jump cannot read across a page"

.segment "RODATA"
outsideNumbers: .byte "Lines are numbered from 1 to 9999", 0
tooComplex:     .byte "Too many brackets or long names", 0
tooBig:         .byte "Number too big", 0
nonsense:       .byte "Nonsense in BASIC", 0

; The error that a refused line would have raised, and the words for it. The last row is for any other too.
causes:         .word raiseOutOfMemory, tooComplex
                .word raiseOverflow, tooBig
lastCause:      .word raiseSyntax, nonsense

.segment "CODE"

; Refuses the line at `position` for its number.
.proc refuseNumber
        jsr seekPosition
        loadAX outsideNumbers
        jmp refuseBecause
.endproc

; Refuses the line for the fault that checkText has found.
.proc refuseLine
        jsr noteFailure
        ldy #0
next:   lda causes,y
        cmp failure
        bne other
        lda causes+1,y
        cmp failure+1
        beq known
other:  .repeat 4
        iny
        .endrepeat
        cpy #lastCause - causes
        bne next
known:  lda causes+2,y
        ldx causes+3,y
        fallInto refuseBecause
.endproc

; Leaves the line in the editor, with the cursor at its fault. One from a listing gives way to the next.
; in:       AX = the reason, in words
.proc refuseBecause
        storeAX reason
        jsr announceRunning
        setWord writing, DIRECT_TEXT
        lda pasted
        ora KEYBOARD_STATUS
        asl
        pushWord before
        loadAX tokeniseLine
        jsr markFaultAt
        pullWord readingEnd
        jsr recordFault
        lda #RESULT_FIRST_ERROR + 'C'
        jsr announceEnded
        jsr startFreshLine
        jmp prompt
.endproc

; Finds the typed code that the text has reached, by tokenising the line again that far, and puts the cursor there.
; in:       AX = the routine that tokenised it, `writing` as it was then; C as for markFault
; out:      reading = that code
.proc markFaultAt
        php
        storeAX tokeniser
        lda textIndex
        offsetByA text, writingEnd
        jsr readBuffer
        jsr again
        fetchAX reading
        plp
        jmp markFault
again:  jmp (tokeniser)
.endproc

; Tells the transcript where the line went wrong.
; in:       reading, readingEnd
.proc recordFault
        jsr usePaper
        fetchAX reason
        jsr printMessage
        print ", at "
        compareWords reading, readingEnd
        bcc quote
        print "the end of the line"
        rts
quote:  ldx #QUOTED_AFTER_FAULT
        ldy #0
next:   lda (reading),y
        jsr printVisibly
        incrementWord reading
        compareWords reading, readingEnd
        bcs done
        dex
        bne next
done:   rts
.endproc
