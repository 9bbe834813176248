; The 6502's vectors.

.include "system/interrupts.inc"

.segment "STATE": zeropage
attention:      .res 1

.segment "CODE"

; Starts the machine afresh.
.proc reset
        emptyStack
        cld
        lda #0
        sta attention
        jmp startMachine
.endproc

; Notes why the host sent an NMI. The program is interrupted later, between two statements.
.proc noteAttention
        pha
        lda HOST_ATTENTION
        ora attention
        sta attention
        pla
        rti
.endproc

.segment "VECTORS"
        .word noteAttention, reset, reset
