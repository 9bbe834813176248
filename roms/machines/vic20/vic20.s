; The VIC-20: its memory, its chips at power-on, and the entry points that it answers.

.include "dialects/commodore/commodore.inc"

LOW_EXPANSION  = 1024
BUILT_IN_RAM   = 4096
HIGH_EXPANSION = 8192
SCREEN_SIZE    = 512
TICK_CYCLES    = 17045

VIDEO = 36864
VIA1  = 37136
VIA2  = 37152

.segment "RODATA"
errorWord:      .byte RETURN, " ERROR", 0

chips:
        poke VIDEO, 5                   ; where the picture starts
        poke VIDEO + 1, 25
        poke VIDEO + 3, 2 * ROWS
        .repeat 5, register
        poke VIDEO + 10 + register, 0   ; four voices and the volume
        .endrepeat
        poke VIDEO + 15, 27             ; white in a cyan border
        poke VIA1 + 3, 128
        poke VIA2, MATRIX_AT_REST
        poke VIA2 + 2, 255              ; port B drives the matrix,
        poke VIA2 + 3, 0                ; and port A reads it
        poke VIA2 + 11, 64              ; timer 1 repeats,
        poke VIA2 + 14, 192             ; and interrupts
        poke VIA2 + 4, <TICK_CYCLES
        poke VIA2 + 5, >TICK_CYCLES
        .word END_OF_POKES

; The video chip sees only the built-in RAM. The screen takes whichever end of it leaves the rest in one piece.
screenAtTop:
        poke VIDEO + 2, 128 + COLUMNS
        poke CASE_REGISTER, 240
        poke screenPage, >(HIGH_EXPANSION - SCREEN_SIZE)
        .word END_OF_POKES
screenAtBottom:
        poke VIDEO + 2, COLUMNS
        poke CASE_REGISTER, 192
        poke screenPage, >BUILT_IN_RAM
        .word END_OF_POKES

services:
        jumpTableServices
        .word STANDARD_INTERRUPT, serveInterrupt
        .word 60181, serveInterruptEnd
        .word 60184, serveInterruptEnd
        .word 65366, serveInterruptEnd
        .word 58634, servePlot
        .word 58640, servePlaceCursor
        .word 58759, servePlaceCursor
        .word 58719, eraseScreen
        .word 58753, homeCursor
        .word 60045, serveEraseRow
        .word 59765, serveScroll
        .word 56781, servePrintUnsigned
        .word 51998, servePrintText
        .word 53674, serveIntegerFromFloat
        .word 54161, serveFloatFromInteger
        .word 52989, serveComma
        .word 52618, serveNumber
        .word 55287, serveAddressFromFloat
        .word 55198, serveByte
        .word 55281, serveCommaAndByte
        .word 55275, serveAddressAndByte
        .word UNSET_USR, raiseIllegalQuantity
        .word 50292, serveReady
        .word 64802, restartMachine
        .word 65234, restartMachine
        .word 0

.segment "CODE"

.proc startChips
        loadAX chips
        jsr pokeList
        ldx #>HIGH_EXPANSION
        jsr isRam
        beq expanded
        loadAX screenAtTop
        jmp pokeList
expanded:
        loadAX screenAtBottom
        jmp pokeList
.endproc

.proc measureMemory
        ldx #>HIGH_EXPANSION
        jsr isRam
        beq expanded
        setWord memoryEnd, HIGH_EXPANSION - SCREEN_SIZE
        setWord memoryStart, BUILT_IN_RAM
        ldx #>LOW_EXPANSION
        jsr isRam
        bne done
        stx memoryStart+1
done:   rts

expanded:
        setWord memoryStart, BUILT_IN_RAM + SCREEN_SIZE
page:   inx
        cpx #>RAM_END
        beq measured
        jsr isRam
        beq page
measured:
        stx memoryEnd+1
        lda #0
        sta memoryEnd
        rts
.endproc

; out:      Z set if page X keeps what is written to it. Its contents stay as they were
; clobbers: A, Y
.proc isRam
        stx address+1
        ldy #0
        sty address
        lda (address),y
        eor #$FF
        sta (address),y
        cmp (address),y
        php
        eor #$FF
        sta (address),y
        plp
        rts
.endproc
