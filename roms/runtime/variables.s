; Finds and makes simple variables. Translated code holds their addresses, so only the translator comes here.

.include "runtime/runtime.inc"

.segment "ZEROPAGE"
name:           .res NAME_SIZE

; For each hash of a name, the oldest variable that has it. A high byte of 0 means none.
.segment "PAGES"
oldestLow:      .res 256
oldestHigh:     .res 256

.segment "CODE"

; X = first byte + 25 * second, which keeps the usual names (a letter, or a letter and a digit) apart.
; Clobbers A, Y.
.macro hashName
        ldy name+1
        ldx timesFiveLow,y
        lda timesFiveLow,x
        clc
        adc name
        tax
.endmacro

; Empties the index.
.proc forgetVariables
        lda #0
        ldx #256/4 - 1
clear:  .repeat 4, quarter
        sta oldestHigh + quarter * 256/4,x
        .endrepeat
        dex
        bpl clear
        rts
.endproc

; in:       name
; out:      C set and AX = the address of its value, if it exists
.proc findVariable
        hashName
        lda oldestHigh,x
        beq missing
        sta address+1
        lda oldestLow,x
        sta address
test:   ldy #0
        lda (address),y
        cmp name
        bne other
        iny
        lda (address),y
        cmp name+1
        beq valueAtAddress
other:  advanceWord address, VARIABLE_SIZE
        compareWords address, variablesEnd
        bcc test
missing:
        clc
        rts
.endproc

; out:      AX = the value of the variable at `address`; C set
.proc valueAtAddress
        fetchAX address
        clc
        adc #NAME_SIZE
        bcc done
        inx
done:   sec
        rts
.endproc

; Finds a variable, or makes it with the value 0 or "". Arrays and strings may move.
; in:       name
; out:      C set and AX = the address of its value; C clear if memory is full
.proc findOrMakeVariable
        jsr findVariable
        bcs done
        lda #VARIABLE_SIZE
        offsetByA variablesEnd, address
        compareWords arraysStart, address
        bcs fits
        jsr widenGap
        bcc done
fits:   copyWord variablesEnd, address
        advanceWord variablesEnd, VARIABLE_SIZE
        ldy #0
        lda name
        sta (address),y
        iny
        lda name+1
        sta (address),y
        lda #0
        .repeat ::PACKED_SIZE
        iny
        sta (address),y
        .endrepeat
        jsr indexVariable
        jmp valueAtAddress
done:   rts
.endproc

; Enters the variable at `address` in the index. They must be entered from the oldest on.
; in:       name = its name
.proc indexVariable
        hashName
        lda oldestHigh,x
        bne done
        lda address
        sta oldestLow,x
        lda address+1
        sta oldestHigh,x
done:   rts
.endproc
