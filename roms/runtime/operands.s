; Moves numbers between `left`, `right`, variables and the stack of unfinished operands.
; Integers take the short way everywhere: three bytes, not six.

.include "runtime/runtime.inc"

.segment "STATE": zeropage
valueTop:       .res 1          ; the newest entry; the stack grows downwards

.segment "PAGES"
stacked:        .res NUMBER_SIZE * VALUE_STACK_SIZE
stackedLow  = stacked + INTEGER * VALUE_STACK_SIZE
stackedHigh = stackedLow + VALUE_STACK_SIZE

.segment "CODE"

; The bodies of routines that exist once for `left` and once for `right`. Each returns.

.macro takeInteger number
        storeAX number+INTEGER
        lda #0
        sta number+EXPONENT
        rts
.endmacro

.macro takePacked number
        ldy #0
        lda (address),y
        sta number+EXPONENT
        bne float
        .repeat 2, byte
        iny
        lda (address),y
        sta number+INTEGER+byte
        .endrepeat
        rts
float:  iny
        lda (address),y
        sta number+SIGN
        ora #$80
        sta number+MANTISSA
        .repeat 3, byte
        iny
        lda (address),y
        sta number+MANTISSA+1+byte
        .endrepeat
        rts
.endmacro

.macro takeStacked number
        ldx valueTop
        inc valueTop
        columnsToNumber stacked, VALUE_STACK_SIZE, number, INTEGER, 2
        columnsToNumber stacked, VALUE_STACK_SIZE, number, EXPONENT, 1
        bne float
        rts
float:  columnsToNumber stacked, VALUE_STACK_SIZE, number, SIGN, 1
        columnsToNumber stacked, VALUE_STACK_SIZE, number, MANTISSA+2, 2
        rts
.endmacro

; left = A, from 0 to 255
.proc loadByte
        ldx #0
        fallInto loadInteger
.endproc

; left = the integer AX
.proc loadInteger
        takeInteger left
.endproc

; right = the integer AX
.proc integerToRight
        takeInteger right
.endproc

; left = the packed number at AX. Leaves AX in `address`.
; cycles:   50 for an integer, with the call and its operand
.proc loadVariable
        storeAX address
        takePacked left
.endproc

; right = the packed number at AX
.proc variableToRight
        storeAX address
        fallInto addressToRight
.endproc

; right = the packed number at `address`
.proc addressToRight
        takePacked right
.endproc

; Packs left at AX. Leaves AX in `address`.
.proc storeNumber
        storeAX address
        ldy #0
        lda left+EXPONENT
        sta (address),y
        bne float
        .repeat 2, byte
        iny
        lda left+INTEGER+byte
        sta (address),y
        .endrepeat
        rts
float:  iny
        lda left+SIGN
        ora #$7F
        and left+MANTISSA
        sta (address),y
        .repeat 3, byte
        iny
        lda left+MANTISSA+1+byte
        sta (address),y
        .endrepeat
        rts
.endproc

; right = left
; clobbers: A
.proc leftToRight
        .repeat ::NUMBER_SIZE, byte
        lda left+byte
        sta right+byte
        .endrepeat
        rts
.endproc

; Sets left aside while another operand is worked out.
; raises:   out of memory
.proc pushLeft
        ldx valueTop
        dex
        bmi full
        stx valueTop
        numberToColumns left, stacked, VALUE_STACK_SIZE, INTEGER, 2
        numberToColumns left, stacked, VALUE_STACK_SIZE, EXPONENT, 1
        bne float
        rts
float:  numberToColumns left, stacked, VALUE_STACK_SIZE, SIGN, 1
        numberToColumns left, stacked, VALUE_STACK_SIZE, MANTISSA+2, 2
        rts
full:   jmp raiseOutOfMemory
.endproc

; left = the number last set aside
.proc popLeft
        takeStacked left
.endproc

; right = the number last set aside
.proc popRight
        takeStacked right
.endproc

; right = left, and left = the number last set aside: for operators whose order matters.
.proc popBeneath
        jsr leftToRight
        jmp popLeft
.endproc

; Drops the numbers and strings of an expression that will not be finished.
; clobbers: A
.proc emptyValueStack
        lda #VALUE_STACK_SIZE
        sta valueTop
        lda #0
        sta pendingStrings
        rts
.endproc
