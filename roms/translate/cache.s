; The cache of translated code, and the records by which a block is found from its position.

.include "translate/cache.inc"

; All the RAM that is left over.
.import __HIDDEN_RAM_LAST__, __ROM_START__
CACHE_START = __HIDDEN_RAM_LAST__
CACHE_END   = __ROM_START__

; A block begins only with this many pages free: enough for the longest statement, and the functions it calls.
RESERVE_PAGES = 20

; A block ends with the statement that takes it past a multiple of this many pages.
BLOCK_PAGES = 4

; The slots that one block may need, with the functions it calls.
RESERVE_SLOTS = 56

.segment "NEAR": zeropage
code:           .res 2          ; the first free byte
pool:           .res 2          ; the newest entry

.segment "ZEROPAGE"
entry:          .res 2          ; where a block's code starts
blockEnds:      .res 1          ; not 0 if the block must end after this statement

.segment "PAGES"
chainLow:       .res 256
chainHigh:      .res 256        ; 0 for an empty chain

.segment "CODE"

; Empties the cache. Each open frame gets new code: an exit to its position.
.proc flushCache
        lda #0
        sta detour              ; before attention is read, so that no Break falls between the two
        lda attention
        bpl calm
        sta detour
calm:   setWord code, CACHE_START
        setWord pool, CACHE_END
        lda #0
        sta slotsUsed
        ldx #256/4 - 1
clear:  .repeat 4, quarter
        sta chainHigh + quarter * 256/4,x
        .endrepeat
        dex
        bpl clear

        ldx frameTop
        beq done
frame:  lda framePositionLow,x
        sta operand
        lda framePositionHigh,x
        sta operand+1
        lda code
        sec
        sbc #1
        sta frameCodeLow,x
        lda code+1
        sbc #0
        sta frameCodeHigh,x
        stx count
        jsr emitExitToPosition
        ldx count
        dex
        bne frame
done:   rts
.endproc

; out:      C set if the cache must be emptied before another block
; clobbers: A
.proc cacheIsLow
        lda code+1
        clc
        adc #RESERVE_PAGES
        cmp pool+1
        bcs done
        lda slotsUsed
        cmp #SLOT_COUNT - RESERVE_SLOTS
done:   rts
.endproc

; Carries `code` into its next page.
; clobbers: A
.proc nextCodePage
        inc code+1
        lda code+1
        and #BLOCK_PAGES-1
        bne checkRoom
        fallInto endBlockSoon
.endproc

.proc endBlockSoon
        closeBlockAfterThis
        fallInto checkRoom
.endproc

; Fails while more than a page is left between the code and the pool. Neither can cross a page without coming here.
.proc checkRoom
        lda pool+1
        sec
        sbc code+1
        cmp #3
        jcc failOutOfMemory
        rts
.endproc

; out:      pool = a new entry
; clobbers: A
.proc newEntry
        lda pool
        sec
        sbc #ENTRY_SIZE
        sta pool
        bcc nextPage
        rts
nextPage:
        dec pool+1
        jmp endBlockSoon
.endproc

; out:      pool and operand = a new entry, for ENTRY_SIZE - 1 bytes of any kind
; clobbers: A, Y
.proc newDataEntry
        jsr newEntry
        ldy #ENTRY_CODE_HIGH
        lda #NOT_A_BLOCK
        sta (pool),y
        copyWord pool, operand
        rts
.endproc

; Records that the code for `position` starts here.
.proc recordBlock
        jsr newEntry
        ldx position
        ldy #RECORD_NEXT
        lda chainLow,x
        sta (pool),y
        iny
        lda chainHigh,x
        sta (pool),y
        iny
        lda position+1
        sta (pool),y
        iny
        txa
        sta (pool),y
        ldy #RECORD_CODE
        lda code
        sta (pool),y
        iny
        lda code+1
        sta (pool),y
        lda pool
        sta chainLow,x
        lda pool+1
        sta chainHigh,x
        rts
.endproc

; out:      C set and `entry`, if `position` has been translated
.proc findBlock
        ldy position
        lda chainHigh,y
        beq missing
        ldx chainLow,y
test:   stx near
        sta near+1
        ldy #RECORD_POSITION
        lda (near),y
        cmp position+1
        beq found
        ldy #RECORD_NEXT
        lda (near),y
        tax
        iny
        lda (near),y
        bne test
missing:
        clc
        rts
found:  ldy #RECORD_CODE
        lda (near),y
        sta entry
        iny
        lda (near),y
        sta entry+1
        rts                     ; C set by the match
.endproc

; Works out where an error happened, so that running code never has to keep track of its line.
; out:      position = the start of the block that made the outermost call, or 0 if the ROM made it
.proc locateCaller
        lda CALL_SITE+1
        cmp #>CACHE_END
        bcs nowhere
        copyWord pool, near
test:   lda near+1              ; the newest block that starts below the call is the one
        cmp #>CACHE_END
        bcs nowhere
        ldy #RECORD_CODE
        lda CALL_SITE
        cmp (near),y
        iny
        lda CALL_SITE+1
        sbc (near),y
        bcs found
        advanceWord near, ENTRY_SIZE
        jmp test
found:  ldy #RECORD_POSITION
        lda (near),y
        sta position+1
        iny
        lda (near),y
        sta position
        rts
nowhere:
        setWord position, 0
        rts
.endproc
