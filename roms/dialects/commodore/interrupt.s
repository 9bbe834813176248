; The timer's interrupt, and a program's own routine for it.

.include "dialects/commodore/commodore.inc"

.segment "ZEROPAGE"
vectorPointer:  .res 2          ; the interrupt's own

.segment "CODE"

; The interrupt goes out through its vector only if a listing has changed that.
.proc onTick
        peekAt vectorPointer, IRQ_VECTOR
        tax
        iny
        lda (vectorPointer),y
        cmp #>STANDARD_INTERRUPT
        bne hooked
        cpx #<STANDARD_INTERRUPT
        beq standardTick

hooked: stx vectorPointer
        sta vectorPointer+1
        ldx #USER_REGISTERS-1  ; it may have caught a service at work
save:   lda userA,x
        pha
        dex
        bpl save
        inc interruptDepth
        jsr callInterruptCode
        lsr interruptDepth
        ldx #0
restore:
        pla
        sta userA,x
        inx
        cpx #USER_REGISTERS
        bne restore
        rts
.endproc

.proc standardTick
        jsr advanceClock
        jsr blinkCursor
        jmp serveKeyboard
.endproc

; Such code expects an interrupt's three bytes on the stack, and then A, X and Y. Its RTI comes back here.
.proc callInterruptCode
        lda #0
        sta MACHINE_CODE_RETURN
        lda #>MACHINE_CODE_RETURN
        pha
        lda #<MACHINE_CODE_RETURN
        pha
        lda #FLAG_INTERRUPT
        sta userFlags
        .repeat 4
        pha
        .endrepeat
        fetchAX vectorPointer
        jmp jumpToMachineCode
.endproc

; Where an interrupt routine goes on, to have the usual work done.
.proc serveInterrupt
        jsr standardTick
        fallInto serveInterruptEnd
.endproc

; Takes Y, X and A off the stack, and ends the interrupt.
.proc serveInterruptEnd
        pla                     ; this service does not return
        pla
        pla
        sta userY
        pla
        sta userX
        pla
        sta userA
        jmp returnFromInterruptCode
.endproc
