; The Spectrum with 48 KB: its start, its clock and its system variables.

.include "dialects/sinclair/spectrum/spectrum.inc"

FRAMES_SIZE = 3

.segment "CODE"

.proc startMachine
        setWord systemVariables, SYSTEM_VARIABLES
        setWord ports, PORTS
        setWord destination, SYSTEM_VARIABLES
        setWord count, PROGRAM_START - SYSTEM_VARIABLES
        jsr zeroMemory
        loadAX USER_GRAPHICS - 1
        putSystemWord SYSTEM_RAM_TOP
        loadAX RAM_END
        putSystemWord SYSTEM_RAM_END
        loadAX PROGRAM_START
        putSystemWord SYSTEM_PROGRAM_START
        jsr restoreData

        loadAX USER_GRAPHICS    ; they start as capitals
        storeAX destination
        putSystemWord SYSTEM_USER_GRAPHICS
        setWord source, FONT + ('A' - ' ') * GLYPH_SIZE
        setWord count, USER_GRAPHIC_COUNT * GLYPH_SIZE
        jsr moveMemory
        jmp startBasic
.endproc

.proc onTick
        ldy #<SYSTEM_FRAMES
count:  lda (systemVariables),y
        clc
        adc #1
        sta (systemVariables),y
        bcc counted
        iny
        cpy #<SYSTEM_FRAMES + FRAMES_SIZE
        bne count
counted:
        jmp tickKeyboard
.endproc

charge = pace

.proc beforePeek
        lda address
        cmp #<SYSTEM_LAST_KEY
        jeq currentKey
        rts
.endproc

; The console reads the variables that programs set whenever it needs them.
.proc afterPoke
        rts
.endproc
