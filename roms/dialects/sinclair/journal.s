; Tells the host of each change to the program, so that Reset can make it again in a fresh machine.

.include "dialects/sinclair/sinclair.inc"

.segment "CODE"

; Reports the line in the editor, whose cursor is at its end.
.proc journalEditedLine
        jsr readBuffer
        ldy #0
next:   lda (reading),y
        cmp #KEY_RETURN
        bne key
        lda #KEY_NEW_LINE
key:    sta JOURNAL_KEY
        incrementWord reading
        compareWords reading, readingEnd
        bcc next
        sta JOURNAL_LINE
        rts
.endproc

; out:      A has bit 7 set if the running statement was typed at the prompt
; clobbers: X, Y, position
.proc wasTyped
        jsr locateCaller
        lda #>PROGRAM_START - 1
        cmp position+1
        ror
        rts
.endproc
