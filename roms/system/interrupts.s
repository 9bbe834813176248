; The 6502's vectors.

.include "system/interrupts.inc"

.segment "STATE": zeropage
attention:      .res 1
detour:         .res 1
paced:          .res 1

.segment "BSS"
tracing:        .res 1

.segment "CODE"

; Starts the machine afresh, with the timer's interrupt masked.
.proc reset
        emptyStack
        cld
        lda #0
        sta attention
        jsr readAttention
        jmp startMachine
.endproc

; The program is not interrupted here but later, between two statements.
.proc nmi
        jsr readAttention
        rti
.endproc

; Notes why the host sent an NMI.
.proc readAttention
        pha
        lda HOST_ATTENTION
        ora attention
        sta attention
        ora detour
        sta detour
        lda PACER_SWITCHED_ON
        sta paced
        lda TRACER_SWITCHED_ON
        cmp tracing
        beq done
        sta tracing
        sec
        ror detour
done:   pla
        rts
.endproc

.proc irq
        jsr serveTick
        rti
.endproc

; Acknowledges the timer's interrupt, and hands it to the machine.
; clobbers: nothing
.proc serveTick
        pha
        txa
        pha
        tya
        pha
        cld
        lda HOST_TICK
        jsr onTick
        pla
        tay
        pla
        tax
        pla
        rts
.endproc

.segment "VECTORS"
        .word nmi, reset, irq
