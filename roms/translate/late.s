; Reads of variables that did not exist when they were translated. Reading one must not make it.
;
; Such a read has the shape of a usual one, with a pool entry for its operand. It patches itself once the variable
; is there, and until then searches again only when some variable has been made.

.include "translate/translate.inc"

LATE_NAME     = 0
LATE_SEARCHED = 2               ; variablesEnd when it was last looked for

.segment "ZEROPAGE"
boundRoutine:   .res 2

.segment "CODE"

; Emits a call to the routine at AX, which passes its operand to bindLate.
; in:       name
.proc emitLateCall
        storeAX boundRoutine
        jsr newDataEntry
        ldy #LATE_NAME
        .repeat 2, byte
        lda name+byte
        sta (pool),y
        iny
        .endrepeat
        .repeat 2, byte
        lda variablesEnd+byte
        sta (pool),y
        iny
        .endrepeat
        fetchAX boundRoutine
        jmp appendOperandCall
.endproc

; Returns only if the variable is still missing. Otherwise it patches its caller's caller, and goes back to run that.
; in:       near = the pool entry; AX = the routine that should get the variable's address
.proc bindLate
        storeAX boundRoutine
        ldy #LATE_SEARCHED
        lda variablesEnd
        cmp (near),y
        bne search
        iny
        lda variablesEnd+1
        cmp (near),y
        beq missing
search: ldy #LATE_SEARCHED+1
        .repeat 2, byte
        lda variablesEnd+1-byte
        sta (near),y
        dey
        .endrepeat
        lda (near),y
        sta name+1
        dey
        lda (near),y
        sta name
        jsr findVariable
        bcs found
missing:
        rts

found:  storeAX operand
        pla
        pla
        tsx
        lda STACKED,x           ; the caller's return address
        sec
        sbc #OPERAND_CALL_SIZE-1
        sta site
        lda STACKED+1,x
        sbc #0
        sta site+1
        ldy #1
        lda operand
        sta (site),y
        ldy #3
        lda operand+1
        sta (site),y
        ldy #OPERAND_CALL_SIZE-2
        lda boundRoutine
        sta (site),y
        iny
        lda boundRoutine+1
        sta (site),y
        pla
        pla
        jmp (site)
.endproc
