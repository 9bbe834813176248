; Starts and ends the translation of a block: a run of code with one way through it.

.include "translate/translate.inc"

; Variables are made as their assignments are translated, a little ahead of time. With fewer pages free than
; this, a block is a single statement, so that memory runs out where it should.
SCARCE_PAGES = 6

.segment "ZEROPAGE"
translatorStack: .res 1

.segment "CODE"

; Translates the text at `position` into a new block.
; in:       AX = the routine that reads it, and leaves through endBlock
; out:      entry = its code
.proc translateAt
        storeAX near
        pushWord code
        tsx
        stx translatorStack
        lda #0
        sta leftIsBusy
        sta blockEnds
        sta spills
        lda stringsStart+1
        sec
        sbc arraysEnd+1
        cmp #SCARCE_PAGES
        bcs ample
        inc blockEnds
ample:  jsr recordBlock
        jsr seekPosition
        jmp (near)
.endproc

; Ends the block with a call that raises a syntax error.
.proc failSyntax
        loadAX raiseSyntax
        bne endBlockWithCall            ; always
.endproc

; The same, for a string where a number must stand, or the reverse.
.proc failMismatch
        loadAX raiseMismatch
        bne endBlockWithCall            ; always
.endproc

; The same, when there is no room for a variable, for code or on the stack.
.proc failOutOfMemory
        loadAX raiseOutOfMemory
        fallInto endBlockWithCall
.endproc

; Ends the block with a call to the routine at AX, which never returns.
.proc endBlockWithCall
        jsr appendCall
        jmp endBlock
.endproc

; Ends the block with an exit to the position that the text has reached.
.proc endBlockHere
        jsr emitExitHere
        fallInto endBlock
.endproc

; Returns from translateAt, however deep the parser is.
.proc endBlock
        ldx translatorStack
        txs
        pullWord entry
        rts
.endproc
