; Undoes a translation that was only a trial, or is wanted only once.

.include "translate/cache.inc"

.segment "CODE"

; Takes back the newest entries of the pool, and forgets the blocks among them. No exit may lead to those.
; in:       AX = what `pool` was before them
.proc dropEntries
        storeAX near
test:   compareWords pool, near
        bcs done
        ldy #ENTRY_CODE_HIGH
        lda (pool),y
        cmp #NOT_A_BLOCK
        beq older
        ldy #RECORD_POSITION+1
        lda (pool),y
        tax
        ldy #RECORD_NEXT
        lda (pool),y
        sta chainLow,x
        iny
        lda (pool),y
        sta chainHigh,x
older:  advanceWord pool, ENTRY_SIZE
        jmp test
done:   rts
.endproc
