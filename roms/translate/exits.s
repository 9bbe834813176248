; Jumps between blocks.
;
; An exit is first a call, followed by a position or a line number. When taken, it finds or translates its target
; and becomes a JMP. If it is the last thing in the cache the target's code replaces it, so a program's usual path
; is laid out straight.
;
; Every loop must hold a jump to older code, a NEXT or a RETURN, so only those test for a detour:
; to act on Break, or to empty the cache because the host now wants lines reported, or no longer does.

.include "translate/translate.inc"

.segment "NEAR": zeropage
site:           .res 2          ; the code being patched

.segment "CODE"

; Emits an exit to the position that the text has reached.
.proc emitExitHere
        jsr positionToOperand
        fallInto emitExitToPosition
.endproc

; in:       operand = the position
.proc emitExitToPosition
        loadAX linkToPosition
        jmp appendExit
.endproc

; in:       operand = the line number
.proc emitExitToLine
        loadAX linkToLine
        jmp appendExit
.endproc

; Emits a jump to the older block at `entry`, which takes an exit to its `position` if there is a detour.
.proc emitLoopBack
        emitInstruction OPCODE_BIT_ZERO_PAGE, detour
        emitInstruction OPCODE_BMI, CALL_SIZE
        copyWord code, site
        jsr patchSite
        ldy #CALL_SIZE
        jsr advanceCode
        copyWord position, operand
        jmp emitExitToPosition
.endproc

; Makes the instruction at `site` a jump to `entry`.
; clobbers: A, Y
.proc patchSite
        ldy #0
        lda #OPCODE_JMP
        sta (site),y
        iny
        lda entry
        sta (site),y
        iny
        lda entry+1
        sta (site),y
        rts
.endproc

; site = the exit that made the outermost call, and the given variable = the word that it holds.
; Clobbers A, Y.
.macro readExit word
        lda CALL_SITE
        sec
        sbc #CALL_SIZE-1
        sta site
        lda CALL_SITE+1
        sbc #0
        sta site+1
        ldy #CALL_SIZE
        lda (site),y
        sta word
        iny
        lda (site),y
        sta word+1
.endmacro

.proc linkToLine
        readExit lineNumber
        jsr positionOfTarget
        jmp link
.endproc

.proc linkToPosition
        readExit position
        fallInto link
.endproc

; Joins the exit at `site` to the code for `position`, and goes there.
.proc link
        emptyStack
        bit detour
        bmi resumeAt
        jsr cacheIsLow
        bcs resumeAt
        jsr findBlock
        bcs translated
        jsr leadSiteToNewCode
        jmp translateAndRun

translated:
        compareWords site, entry
        bcs older
        jsr patchSite
        jmp (entry)
older:  pushWord entry
        jsr leadSiteToNewCode
        pullWord entry
        jsr emitLoopBack
        jmp (entry)
.endproc

; Makes the exit at `site` lead to whatever is emitted next.
; clobbers: A, Y, entry
.proc leadSiteToNewCode
        lda site
        clc
        adc #EXIT_SIZE
        tay
        lda site+1
        adc #0
        cmp code+1
        bne jump
        cpy code
        bne jump
        copyWord site, code
        rts
jump:   copyWord code, entry
        jmp patchSite
.endproc

; Runs the program from `position`, from anywhere between two statements.
.proc resumeAt
        emptyStack
        bit detour
        bmi attend
        jsr cacheIsLow
        bcc lookUp
flush:  jsr flushCache
lookUp: jsr findBlock
        bcc translateAndRun
        jmp (entry)
attend: bit attention
        bpl flush
        jmp attendAt
.endproc

.proc translateAndRun
        loadAX translateStatements
        jsr translateAt
        jmp (entry)
.endproc
