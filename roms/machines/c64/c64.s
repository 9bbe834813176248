; The C64: its chips at power-on, and the entry points that it answers.

.include "dialects/commodore/commodore.inc"

PROGRAM_PAGE = 2048
SCREEN       = 1024
TICK_CYCLES  = 17045

VIDEO = 53248
SOUND = 54272
CIA1  = 56320
CIA2  = 56576

.segment "RODATA"
errorWord:      .byte "  ERROR", 0

banks:
        poke 0, 47
        poke 1, 55                      ; ROMs and chips in
        .word END_OF_POKES

chips:
        poke VIDEO + 17, 27             ; on, 25 rows
        poke VIDEO + 22, 200            ; 40 columns
        poke CASE_REGISTER, 21          ; the screen at 1024, upper case
        poke VIDEO + 32, 14             ; border
        poke VIDEO + 33, 6              ; background
        .repeat 4, index
        poke VIDEO + 34 + index, 1 + index      ; further backgrounds, and the sprites' shared colour
        .endrepeat
        .repeat 7, sprite
        poke VIDEO + 39 + sprite, 1 + sprite
        .endrepeat
        poke VIDEO + 46, 12
        poke SOUND + 24, 0              ; volume
        poke CIA1, MATRIX_AT_REST
        poke CIA1 + 2, 255              ; port A drives the matrix,
        poke CIA1 + 3, 0                ; and port B reads it
        poke CIA1 + 4, <TICK_CYCLES
        poke CIA1 + 5, >TICK_CYCLES
        poke CIA1 + 13, 129             ; timer A interrupts,
        poke CIA1 + 14, 17              ; and runs
        poke CIA2 + 2, 63
        poke CIA2, 151                  ; the lowest video bank
        .word END_OF_POKES

services:
        jumpTableServices
        .word STANDARD_INTERRUPT, serveInterrupt
        .word 60030, serveInterruptEnd
        .word 60033, serveInterruptEnd
        .word 65212, serveInterruptEnd
        .word 58634, servePlot
        .word 58640, servePlaceCursor
        .word 58732, servePlaceCursor
        .word 58692, eraseScreen
        .word 58726, homeCursor
        .word 59903, serveEraseRow
        .word 59626, serveScroll
        .word 59158, servePrint
        .word 48589, servePrintUnsigned
        .word 43806, servePrintText
        .word 45482, serveIntegerFromFloat
        .word 45969, serveFloatFromInteger
        .word 44797, serveComma
        .word 44426, serveNumber
        .word 47095, serveAddressFromFloat
        .word 47006, serveByte
        .word 47089, serveCommaAndByte
        .word 47083, serveAddressAndByte
        .word UNSET_USR, raiseIllegalQuantity
        .word 42100, serveReady
        .word 64738, restartMachine
        .word 64760, restartMachine
        .word 65126, restartMachine
        .word 0

.segment "CODE"

.proc startChips
        VIDEO_REGISTERS = 47

        loadAX banks
        jsr pokeList
        setWord destination, VIDEO
        setWord count, VIDEO_REGISTERS
        jsr zeroMemory
        lda #>SCREEN
        sta screenPage
        loadAX chips
        jmp pokeList
.endproc

.proc measureMemory
        setWord memoryStart, PROGRAM_PAGE
        setWord memoryEnd, RAM_END
        rts
.endproc
