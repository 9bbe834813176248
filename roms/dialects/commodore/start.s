; Switching on.

.include "dialects/commodore/commodore.inc"

SHARED_PAGE = $0200             ; the same bytes in both maps
VECTOR_PAGE = $0300             ; of the machine map

.segment "RODATA"
vectors:
        poke IRQ_VECTOR,   <STANDARD_INTERRUPT
        poke IRQ_VECTOR+1, >STANDARD_INTERRUPT
        poke USR_VECTOR-1, OPCODE_JMP
        poke USR_VECTOR,   <UNSET_USR
        poke USR_VECTOR+1, >UNSET_USR
        .word END_OF_POKES

.segment "CODE"

.proc startMachine
        lda #0
        tax
clear:  sta PAGE_ZERO,x
        sta SHARED_PAGE,x
        inx
        bne clear
        setWord destination, VECTOR_PAGE
        setWord count, $100
        jsr zeroMemory
        jsr startChips
        jsr measureMemory
        lda #1
        offsetByA memoryStart, programStart
        jsr startDevices
        jmp startBasic
.endproc

; What a listing gets by calling the reset routine. Unlike the period's, it keeps the program.
.proc restartMachine
        sei
        emptyStack
        jsr startChips
        jsr startDevices
        jsr clearVariables
        jsr clearProgramState
        jmp finishCommand
.endproc

.proc startDevices
        copyWord memoryEnd, memoryTop
        jsr restoreVectors
        jsr startConsole
        jsr closeAllFiles
        lda #0
        sta interruptDepth
        sta argumentPosition+1
        cli
        rts
.endproc

; Gives the interrupt and USR their usual addresses.
.proc restoreVectors
        loadAX vectors
        fallInto pokeList
.endproc

; Stores the bytes of the list at AX in the machine map.
.proc pokeList
        storeAX near
next:   ldy #0
        lda (near),y
        sta address
        iny
        lda (near),y
        cmp #>END_OF_POKES
        beq done
        sta address+1
        iny
        lda (near),y
        ldy #0
        sta (address),y
        advanceWord near, POKE_SIZE
        jmp next
done:   rts
.endproc
