; PEEK and POKE. They see the machine map only, and POKE cannot reach what was once ROM.

.include "dialects/sinclair/sinclair.inc"

.segment "CODE"

; left = the byte at address left
; raises:   out of range
.proc peek
        jsr toWhole
        jsr reach
        ldy #0
        lda (address),y
        jmp loadByte
.endproc

; address = AX, brought up to date if it is a system variable
.proc reach
        storeAX address
        cpx #>SYSTEM_VARIABLES
        bne done
        jsr parkPosition
        lda #COLUMNS+1
        sec
        sbc columns+UPPER
        putSystem SYSTEM_PRINT_POSITION
        lda #ROWS
        sbc rows+UPPER          ; C set
        putSystem SYSTEM_PRINT_POSITION + 1
        lda #ROWS
        sbc lowerTop            ; C set
        putSystem SYSTEM_LOWER_ROWS
        fetchAX variablesStart
        putSystemWord SYSTEM_VARIABLES_START
        fetchAX arraysEnd
        putSystemWord SYSTEM_SPARE_START
        jmp beforePeek
done:   rts
.endproc

; Stores left at the address last set aside. If that changes the program, it goes on with new code.
; in:       AX = the position after the statement
; raises:   out of range
.proc poke
        storeAX position
        jsr toSignedByte
        pha
        jsr popWhole
        jsr reach
        pla
        ldx address+1
        cpx #>POKE_START
        bcc done
        cpx #>PROGRAM_START     ; listings renumber their first line, but here its link would break
        bne store
        ldy address
        cpy #<PROGRAM_START
        bcc store
        cpy #<PROGRAM_START + LINE_TEXT
        bcc done
store:  ldy #0
        sta (address),y
        compareWords address, variablesStart
        bcs done
        compareWords address, programStart
        bcs textChanged
        cpx #>SYSTEM_VARIABLES
        beq adoptPosition
done:   rts
textChanged:
        jsr indexLines
        jsr flushCache
        jmp resumeAt
.endproc

; Takes the print position from its system variables, if they name a place in the window.
.proc adoptPosition
        jsr useUpper
        getSystem SYSTEM_PRINT_POSITION
        eor #$FF
        sec
        adc #COLUMNS+1
        cmp #COLUMNS+1
        bcs columnTaken
        sta column
columnTaken:
        getSystem SYSTEM_PRINT_POSITION + 1
        eor #$FF
        sec
        adc #ROWS
        cmp lowerTop
        bcs rowTaken
        sta row
rowTaken:
        jmp afterPoke
.endproc
