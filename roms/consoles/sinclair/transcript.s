; Sends what is printed to the printer too, as running text for a host with no screen.

.include "consoles/sinclair/screen.inc"

.segment "STATE": zeropage
muted:          .res 1          ; a flag: what is printed now is for the screen alone
midLine:        .res 1

.segment "CODE"

; Records the character A, which is not 0.
; clobbers: nothing
.proc record
        bit muted
        bmi done
        sta PRINTER_DATA
        sta midLine
done:   rts
.endproc

; A new line for want of room.
; clobbers: A
.proc recordWrap
        bit muted
        bmi done
        lda #CARRIAGE_RETURN
        sta PRINTER_DATA
        lda #LINE_FEED
        sta PRINTER_WRAP
        lowerFlag midLine
done:   rts
.endproc

; clobbers: A
.proc startFreshLine
        lda midLine
        bne recordNewLine
        rts
.endproc

; clobbers: A
.proc recordNewLine
        bit muted
        bmi done
        lda #CARRIAGE_RETURN
        sta PRINTER_DATA
        lda #LINE_FEED
        sta PRINTER_DATA
        lowerFlag midLine
done:   rts
.endproc

; Starts recording, on a fresh line.
; clobbers: A
.proc startTranscript
        lowerFlag muted
        sta midLine
        rts
.endproc
