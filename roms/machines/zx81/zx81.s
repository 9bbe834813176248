; The ZX81 with 16 KB: its start, its clock and its system variables.

.include "dialects/sinclair/sinclair.inc"
.include "consoles/zx81/zx81.inc"

KEY_ROW_COUNT = 8
SLOW_FACTOR   = 4               ; the picture took three quarters of the Z80's time

.segment "ZEROPAGE"
keyRows:        .res 2
seenRows:       .res 1
seenColumns:    .res 1

.segment "CODE"

.proc startMachine
        setWord systemVariables, SYSTEM_VARIABLES
        setWord ports, PORTS
        loadAX RAM_END
        putSystemWord SYSTEM_RAM_TOP
        loadAX DISPLAY_FILE
        putSystemWord SYSTEM_DISPLAY_FILE
        loadAX $FFFF
        putSystemWord SYSTEM_FRAMES
        jmp startBasic
.endproc

; The frames count down in 15 bits, but only while there is a picture.
.proc onTick
        bit fast
        bmi counted
        getSystem SYSTEM_FRAMES
        sec
        sbc #1
        putSystem SYSTEM_FRAMES
        getSystem SYSTEM_FRAMES + 1
        sbc #0
        ora #$80
        putSystem SYSTEM_FRAMES + 1
counted:
        jmp tickKeyboard
.endproc

.proc charge
        bit paced
        bpl done
        bit fast
        jmi holdFor
        .repeat ::SLOW_FACTOR - 1
        sta PACER_CHARGE
        stx PACER_CHARGE+1
        .endrepeat
        jmp holdFor
done:   rts
.endproc

.proc beforePeek
        ldx rows+UPPER
        lda columns+UPPER
        cmp #COLUMNS
        bcc inRow
        inx
        lda #0
inRow:  pha
        jsr pointAtCell
        pla
        offsetByA cell, cell
        fetchAX cell
        putSystemWord SYSTEM_PRINT_ADDRESS
        lda address
        sec
        sbc #<SYSTEM_LAST_KEY
        cmp #2
        bcc scanKeys
        rts
.endproc

; The low byte has a 0 for each row with a key down, and the high byte one for each column, from bit 1.
.proc scanKeys
        sta HOST_POLL
        setWord keyRows, KEY_ROWS
        lda #$FF
        sta seenColumns
        ldy #%11111110
        ldx #KEY_ROW_COUNT
next:   lda (keyRows),y
        cmp #$FF
        ror seenRows
        and seenColumns
        sta seenColumns
        tya
        sec
        rol
        tay
        dex
        bne next
        lda seenColumns
        sec
        rol
        tax
        lda seenRows
        putSystemWord SYSTEM_LAST_KEY
        rts
.endproc

; Programs give the lower window's rows to the upper one.
.proc afterPoke
        getSystem SYSTEM_LOWER_ROWS
        cmp #ROWS
        bcs done
        eor #$FF
        adc #ROWS+1             ; C clear
        sta lowerTop
done:   rts
.endproc
