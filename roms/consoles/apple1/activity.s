; Keeps the host told of what the machine is doing.

.include "consoles/apple1/terminal.inc"

.segment "STATE": zeropage
activity:       .res 1

.segment "CODE"

; clobbers: A
.proc announcePrompt
        lda #AT_PROMPT
        sta activity
        lda #STATE_PROMPT
        sta HOST_STATE
        rts
.endproc

; in:       A = IN_BASIC or IN_MACHINE_CODE
; clobbers: A
.proc announceRunning
        sta activity
        lda #STATE_RUNNING
        sta HOST_STATE
        rts
.endproc

; in:       A = the result; lineNumber, NO_LINE for none
; clobbers: A
.proc announceEnd
        sta HOST_RESULT
        copyWord lineNumber, HOST_LINE
        lda #AT_PROMPT
        sta activity
        sta attention
        lda #STATE_ENDED
        sta HOST_STATE
        rts
.endproc

; The keyboard interrupts when a key is pressed during a run. That stops BASIC, but is for machine code to read.
.proc onTick
        bit activity
        bpl done
        ldy #KEY_STATUS
        lda (terminal),y
        and #ATTENTION_BREAK
        ora attention
        sta attention
        ora detour
        sta detour
done:   rts
.endproc
