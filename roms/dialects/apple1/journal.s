; Tells the host of the commands that change the program or its room, so that Reset can type them into a fresh machine.
; Each is spelled anew, since the line that held it may hold more. All of these clobber A, X, Y and left.

.include "dialects/apple1/integer-basic.inc"

.segment "RODATA"
scratchWord:    .byte "SCR", 0
himemWord:      .byte "HIMEM=", 0
lomemWord:      .byte "LOMEM=", 0

.segment "CODE"

; SCR
.proc scratchProgram
        jsr eraseProgram
        loadAX scratchWord
        jsr journalWord
        sta JOURNAL_LINE
        rts
.endproc

; Journals the command that sets HIMEM as it is now.
.proc journalHimem
        loadAX himemWord
        jsr journalWord
        jsr himemToLeft
        jmp journalNumber
.endproc

; The same for LOMEM.
.proc journalLomem
        loadAX lomemWord
        jsr journalWord
        jsr lomemToLeft
        fallInto journalNumber
.endproc

; Ends the line with the number in left, which alone is how a line is deleted.
.proc journalNumber
        jsr formatLeft
        ldy #0
digit:  lda numberText,y
        sta JOURNAL_KEY
        iny
        dex
        bne digit
        sta JOURNAL_LINE
        rts
.endproc

; Starts a line with the zero-terminated text at AX in the system map.
.proc journalWord
        storeAX near
        ldy #0
letter: lda (near),y
        beq done
        sta JOURNAL_KEY
        iny
        bne letter              ; always
done:   rts
.endproc
