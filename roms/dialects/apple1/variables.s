; Finds, makes and dimensions variables. There are few enough names for a table to hold every one.
;
; A variable is made when the first statement that names it is translated. A block has one way through it, and
; DIM ends its block, so variables are made in the order in which the program reaches them.

.include "dialects/apple1/integer-basic.inc"

LETTERS  = 26
SUFFIXES = STRING_SUFFIX + 1
ROW_SIZE = 64                   ; a row of `directory` has a word for each letter

.segment "ZEROPAGE"
name:           .res NAME_SIZE

.segment "PAGES"
directory:      .res SUFFIXES * ROW_SIZE        ; each variable's address; the high byte is 0 until it is made

.segment "BSS"
newest:         .res 2

.segment "RODATA"
rowsLow:
        .repeat SUFFIXES, suffix
        .byte <(directory + suffix * ROW_SIZE)
        .endrepeat
rowsHigh:
        .repeat SUFFIXES, suffix
        .byte >(directory + suffix * ROW_SIZE)
        .endrepeat

; A new variable: one number or one character, and empty
newNumber:      .byte 1, 0, 0, 0, 0
NEW_NUMBER_SIZE = * - newNumber
NEW_STRING_SIZE = FIRST_CHARACTER + 1

.segment "CODE"

; Forgets all variables, loops and calls.
.proc clearVariables
        copyWord variablesStart, arraysEnd
        copyWord memoryTop, stringsStart        ; the translator measures free memory between these two
        lda #0
        ldx #2 * LETTERS - 1
clear:  .repeat ::SUFFIXES, suffix
        sta directory + suffix * ROW_SIZE,x
        .endrepeat
        dex
        dex
        bpl clear
        jsr closeCalls
        jmp closeLoops
.endproc

; Passes a letter, and any digit or `$`.
; out:      name
.proc readName
        lda token
        unlessBetween 'A', 'Z', other
        sbc #'A' - 1            ; C clear from the test
        asl
        sta name
        jsr nextToken
        ldx #STRING_SUFFIX
        cmp #'$'
        beq suffix
        ldx #NO_SUFFIX
        unlessBetween '0', '9', done
        and #$0F
        tax
suffix: jsr nextToken
done:   stx name+1
        rts
other:  jmp failSyntax
.endproc

; out:      Z set if `name` is a string's
; clobbers: A
.proc isStringName
        lda name+1
        cmp #STRING_SUFFIX
        rts
.endproc

; out:      operand = the first element of the variable called `name`, as a packed number
.proc scalarToOperand
        jsr isStringName
        jeq failSyntax
        jsr variableToOperand
        advanceWord operand, SCALAR
        rts
.endproc

; out:      operand = the variable called `name`. Checking a line makes none
.proc variableToOperand
        bit checking
        bmi done
        jsr findOrMake
        jcc failOutOfMemory
        copyWord address, operand
done:   rts
.endproc

; out:      C set and address = the variable called `name`; C clear if there is no room for it
.proc findOrMake
        ldx name+1
        lda rowsLow,x
        sta near
        lda rowsHigh,x
        sta near+1
        ldy name
        lda (near),y
        sta address
        iny
        lda (near),y
        beq make
        sta address+1
        sec
        rts

make:   copyWord arraysEnd, address
        lda #NEW_NUMBER_SIZE
        cpx #STRING_SUFFIX
        bne sized
        lda #NEW_STRING_SIZE
sized:  tax
        sta count
        lda #0
        sta count+1
        jsr claim
        bcc done
        lda address+1
        sta newest+1
        sta (near),y
        dey
        lda address
        sta newest
        sta (near),y
        txa
        tay
fill:   dey
        lda newNumber,y         ; its first bytes serve a string too
        sta (address),y
        tya
        bne fill
done:   rts                     ; C set from claim
.endproc

; Makes the variables end `count` bytes after `address`.
; out:      C clear, with nothing changed, if that is beyond HIMEM
; clobbers: A, count
.proc claim
        addWords address, count, count
        bcs full
        compareWords memoryTop, count
        bcc full
        copyWord count, arraysEnd
        rts
full:   clc
        rts
.endproc

; DIM of the numbers whose name is AX.
; in:       left = how many
; raises:   range, dim, memory full
.proc dimensionNumbers
        storeAX name
        jsr testLeft
        jeq raiseRange
        bit value+1
        jmi raiseRange
        jsr findNewest
        lda value
        asl
        sta count
        lda value+1
        rol
        sta count+1
        lda #FIRST_ELEMENT
        jsr resize
        ldy #ELEMENT_COUNT
        lda value
        sta (address),y
        iny
        lda value+1
        sta (address),y
        rts
.endproc

; DIM of the string whose name is AX.
; in:       left = its room
; raises:   >255, range, dim, memory full
.proc dimensionString
        storeAX name
        lda value+1
        jne raiseIllegalQuantity
        lda value
        jeq raiseRange
        jsr findNewest
        copyWord value, count
        lda #FIRST_CHARACTER
        jsr resize
        lda value
        ldy #STRING_ROOM
        sta (address),y
        ldy #STRING_LENGTH
        cmp (address),y
        bcs done
        sta (address),y
done:   rts
.endproc

; out:      address = the variable called `name`, which must be new or the newest
.proc findNewest
        jsr findOrMake
        jcc raiseMemoryFull
        compareWords address, newest
        jcc raiseRedimensioned
        rts
.endproc

; Gives the variable at `address` a head of A bytes and a body of `count`.
.proc resize
        offsetByA count, count
        bcs full
        jsr claim
        bcc full
        rts
full:   jmp raiseMemoryFull
.endproc
