; Stores, joins and compares strings of up to 255 characters.
;
; Each variable owns its body in the heap, or points into the program's text. The string being worked on owns
; nothing: it may be a variable's body, or any part of one.

.include "runtime/runtime.inc"

.segment "CODE"

; Takes A bytes for a new body. Other strings may move, and the string is kept up to date.
; out:      stringsStart = the body
; raises:   out of memory
.proc newString
        sta wanted
take:   lda stringsStart
        sec
        sbc wanted
        tay
        lda stringsStart+1
        sbc #0
        tax
        cpy arraysEnd
        sbc arraysEnd+1
        bcc full
        sty stringsStart
        stx stringsStart+1
        rts
full:   ldx pendingStrings
        jsr pushStringAtX
        lda #0
        sta wanted+1
        jsr makeRoom
        jcc raiseOutOfMemory
        jsr popString
        jmp take
.endproc

; Copies the string's characters to a far pointer. Clobbers A, Y.
.macro copyStringTo pointer
        .local next, first, done
        ldy stringLength
        beq done
        dey
        beq first
next:   lda (stringAddress),y
        sta (pointer),y
        dey
        bne next
first:  lda (stringAddress),y
        sta (pointer),y
done:
.endmacro

; Gives the descriptor at AX a string that came from a variable or a literal. Only the program's text is shared.
.proc assignStored
        storeAX target
        compareWords stringAddress, variablesStart
        bcs copyToTarget
        compareWords stringAddress, programStart
        bcc copyToTarget
        jmp describeAtTarget
.endproc

; Gives the descriptor at AX a string that nothing else owns.
.proc assignFresh
        storeAX target
        jmp describeAtTarget
.endproc

; Gives the descriptor at AX a copy of the string.
.proc assignCopy
        storeAX target
        fallInto copyToTarget
.endproc

.proc copyToTarget
        lda stringLength
        jsr newString
        copyStringTo stringsStart
        copyWord stringsStart, stringAddress
        jmp describeAtTarget
.endproc

; The string = the one last set aside, then the string; in a fresh body
; raises:   string too long, out of memory
.proc concatenate
        ldx pendingStrings
        lda pendingLength-1,x
        clc
        adc stringLength
        jcs raiseStringTooLong
        pha
        jsr newString
        ldx pendingStrings
        lda pendingLength-1,x
        offsetByA stringsStart, destination
        copyStringTo destination
        jsr popString
        copyStringTo stringsStart
        copyWord stringsStart, stringAddress
        pla
        sta stringLength
        rts
.endproc

; out:      A = LESS, EQUAL or GREATER, for the string last set aside against the string
.proc compareStrings
        dec pendingStrings
        ldx pendingStrings
        lda pendingLow,x
        sta source
        lda pendingHigh,x
        sta source+1
        lda pendingLength,x
        cmp stringLength
        bcc shorter
        lda stringLength
shorter:
        sta count
        ldy #0
        cpy count
        beq byLength
next:   lda (source),y
        cmp (stringAddress),y
        bne differ
        iny
        cpy count
        bne next
byLength:
        lda pendingLength,x
        cmp stringLength
        bne differ
        lda #EQUAL
        rts
differ: bcc less
        lda #GREATER
        rts
less:   lda #LESS
        rts
.endproc
