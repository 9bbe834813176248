; Into a program's machine code, and out again.

.include "system/gate.inc"
.include "machine.inc"

BRK_SIZE      = 2               ; BRK pushes the address of the byte after next
SERVICE_SIZE  = 4

.segment "BSS"
userA:          .res 1
userX:          .res 1
userY:          .res 1
userFlags:      .res 1
trapAddress:    .res 2
interruptDepth: .res 1

.segment "CODE"

.proc callMachineCode
        tay
        lda #>(MACHINE_CODE_RETURN - 1)
        pha
        lda #<(MACHINE_CODE_RETURN - 1)
        pha
        tya
        fallInto jumpToMachineCode
.endproc

.proc jumpToMachineCode
        tay
        txa
        pha
        tya
        pha
        lda userFlags
        pha
        fallInto returnFromInterruptCode
.endproc

; in:       an interrupt's three bytes on the stack
.proc returnFromInterruptCode
        lda userA
        ldx userX
        ldy userY
        fallInto leave
.endproc

; Break takes effect here, unless this is an interrupt routine, which may have caught BASIC at any point.
.proc leave
        sei
        bit attention
        bmi broken
go:     sta HOST_LEAVE
        rti
broken: pha
        lda interruptDepth
        beq abandon
        pla
        jmp go
abandon:
        cli
        jmp abandonMachineCode
.endproc

; A second Break ends even an interrupt routine, which must be stuck.
.proc nmiInMachineCode
        bit attention
        bpl first
        lsr interruptDepth
first:  jsr readAttention
        jmp leave
.endproc

.proc irqOrBrkInMachineCode
        pha
        txa
        pha
        tsx
        lda STACKED+2,x         ; the flags, beneath A and X
        and #FLAG_BREAK
        bne trap
        pla
        tax
        pla
        jsr serveTick
        jmp leave

trap:   cld
        pla
        sta userX
        pla
        sta userA
        sty userY
        pla
        and #<~FLAG_BREAK
        sta userFlags
        pla
        sec
        sbc #BRK_SIZE
        sta trapAddress
        tay
        pla
        sbc #0
        sta trapAddress+1
        cmp #>MACHINE_CODE_RETURN
        bne serve
        cpy #<MACHINE_CODE_RETURN
        bne serve
        lda interruptDepth
        bne returned
        cli
returned:
        rts                     ; from callMachineCode

serve:  lda userFlags
        and #FLAG_INTERRUPT
        bne masked
        cli
masked: jsr runService
        pla                     ; as the machine code's RTS would
        clc
        adc #1
        tay
        pla
        adc #0
        tax
        tya
        jmp jumpToMachineCode
.endproc

; Jumps to the service at trapAddress.
.proc runService
        ldx #0
test:   lda services+1,x
        jeq noService
        cmp trapAddress+1
        bne other
        lda services,x
        cmp trapAddress
        beq found
other:  txa
        clc
        adc #SERVICE_SIZE
        tax
        bne test                ; always
found:  lda services+3,x
        pha
        lda services+2,x
        pha
        php
        rti                     ; which, unlike RTS, goes to the very address
.endproc

.segment "GATE_VECTORS"
        .word nmiInMachineCode, irqOrBrkInMachineCode
