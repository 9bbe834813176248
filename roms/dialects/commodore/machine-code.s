; SYS and USR, and the ways that machine code can go wrong.

.include "dialects/commodore/commodore.inc"

; USR's argument and result, as the guides describe it: exponent, mantissa, sign
userFloat = PAGE_ZERO + 97
USER_SIGN = 5

.segment "CODE"

; SYS address
.proc translateSys
        jsr translateNumber
        closeBlockAfterThis     ; it can see how memory is used
        emitLastPositionCall callSystem
.endproc

; in:       left = the address, AX = the position after it
.proc callSystem
        storeAX argumentPosition
        pha
        txa
        pha
        jsr toAddress
        pha
        txa
        pha
        setWord address, SYS_REGISTERS
        ldy #USER_REGISTERS-1
take:   lda (address),y
        sta userA,y
        dey
        bpl take
        jsr callStacked
        setWord address, SYS_REGISTERS
        ldy #USER_REGISTERS-1
give:   lda userA,y
        sta (address),y
        dey
        bpl give
        pla
        pla
        pla
        sta position+1
        pla
        sta position
        jsr adoptPointers
        bcs changed
        jsr passArguments
        jcs resumeAt
        rts
changed:
        jsr passArguments
        jmp resumeWithNewText
.endproc

; Calls the machine code whose address was pushed last, low byte first.
.proc callStacked
        HIGH = STACKED + 2      ; beneath our return address
        LOW  = STACKED + 3

        jsr publishPointers
        lda #0
        sta MACHINE_CODE_RETURN
        tsx
        ldy HIGH,x
        lda LOW,x
        pha
        tya
        tax
        pla
        jmp callMachineCode
.endproc

; left = USR(left)
.proc callUserFunction
        jsr floatToUser
        peekAt address, USR_VECTOR
        pha
        iny
        lda (address),y
        pha
        sty userFlags           ; interrupts allowed, and no decimal mode
        jsr callStacked
        pla
        pla
        fallInto floatFromUser
.endproc

; left = userFloat
.proc floatFromUser
        lda userFloat
        jeq loadByte
        sta left+EXPONENT
        .repeat 4, byte
        lda userFloat+1+byte
        sta left+MANTISSA+byte
        .endrepeat
        lda left+MANTISSA
        ora #$80
        sta left+MANTISSA
        lda userFloat+USER_SIGN
        sta left+SIGN
        rts
.endproc

; userFloat = left
.proc floatToUser
        lda left+EXPONENT
        bne float
        jsr floatLeft
        beq zero
float:  .repeat 4, byte
        lda left+MANTISSA+byte
        sta userFloat+1+byte
        .endrepeat
        lda left+SIGN
        and #$80
        sta userFloat+USER_SIGN
        lda left+EXPONENT
zero:   sta userFloat
        rts
.endproc

; Break. An interrupt routine that was stuck is unhooked.
.proc abandonMachineCode
        jsr locateCaller
        jsr recoverFromMachineCode
        jmp attendAt
.endproc

; As the RESTORE key did: the usual vectors, banks and display.
.proc recoverFromMachineCode
        sei
        lda #0
        sta interruptDepth
        sta argumentPosition+1
        jsr restoreVectors
        jsr startChips
        ldx cursorRow
        lda #0
        jsr placeCursor
        cli
        rts
.endproc

; A call into the middle of a period ROM, or a BRK.
.proc noService
        jsr locateCaller
        emptyStack
        jsr recoverFromMachineCode
        jsr startErrorMessage
        print "NO ROUTINE AT "
        fetchAX trapAddress
        jsr printUnsigned
        lda #ERROR_COUNT
        jmp endErrorMessage
.endproc
