; PEEK, POKE and WAIT. They see the machine map only, so no program can reach the translated code.

.include "dialects/microsoft/microsoft.inc"

.segment "BSS"
heldAddress:    .res 2
waitMask:       .res 1

.segment "CODE"

; left = the byte at address left
; raises:   illegal quantity
.proc peek
        jsr toAddress
        storeAX address
        jsr beforeAccess
        ldy #0
        lda (address),y
        jmp loadByte
.endproc

; address, number: the address held, the number in left
.proc translateAddressAndNumber
        jsr translateNumber
        emitCall holdAddress
        expect ','
        jmp translateNumber
.endproc

.proc holdAddress
        jsr toAddress
        storeAX heldAddress
        rts
.endproc

; POKE address, byte
.proc translatePoke
        jsr translateAddressAndNumber
        emitLastPositionCall poke
.endproc

; Stores left at the held address. If that changes the program, it goes on with new code.
; in:       AX = the position after the statement
; raises:   illegal quantity
.proc poke
        storeAX position
        jsr toByte
        pha
        copyWord heldAddress, address
        jsr beforeAccess
        pla
        ldy #0
        sta (address),y
        compareWords address, variablesStart
        bcs done
        compareWords address, programStart
        bcs resumeWithNewText
        jsr afterPoke
        bcs resumeWithNewText
done:   rts
.endproc

; Goes on at `position`, trusting nothing that was derived from the program's text.
.proc resumeWithNewText
        jsr indexLines
        jsr forgetDataSearches
        jsr flushCache
        jmp resumeAt
.endproc

; WAIT address, mask[, inverted bits]
.proc translateWait
        jsr translateAddressAndNumber
        emitCall holdMask
        lda token
        cmp #','
        bne emit
        jsr nextToken
        jsr translateNumber
emit:   lda statementIndex
        offsetByA text, operand
        emitLastOperandCall wait
.endproc

; Holds left as the mask, and leaves 0 for the bits to invert.
.proc holdMask
        jsr toByte
        sta waitMask
        lda #0
        jmp loadByte
.endproc

; in:       AX = the statement's position, left = the bits to invert
.proc wait
        storeAX position
        jsr toByte
        tax
        copyWord heldAddress, address
        ldy #0
test:   txa
        eor (address),y
        and waitMask
        bne done
        jsr whileWaiting
        bit attention
        bpl test
        jmp attendAt
done:   rts
.endproc
