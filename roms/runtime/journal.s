; Tells the host of each line that changes the program, so that Reset can type it into a fresh machine.

.include "runtime/runtime.inc"

SHIFTED = $80

.segment "CODE"

; Reports the line last typed, which ends in a zero.
.proc journalTypedLine
        setWord address, LINE_BUFFER
        ldy #0
next:   lda (address),y
        beq ended
        cmp #CARRIAGE_RETURN
        bne key
        ora #SHIFTED            ; only a screen editor can leave a Return in a line, and this prints the same
key:    sta JOURNAL_KEY
        iny
        bne next                ; always
ended:  sta JOURNAL_LINE
        rts
.endproc
