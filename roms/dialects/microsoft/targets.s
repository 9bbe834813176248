; Variables and array elements as the targets of assignments.

.include "dialects/microsoft/microsoft.inc"

.segment "ZEROPAGE"
targetKind:     .res 1          ; as TARGET_...
targetVariable: .res 2          ; the high byte is 0 for an element, whose address waits in `target`

.segment "BSS"
readers:        .res 2

.segment "RODATA"
.define STRING_STORES assignStored, assignCopy, assignFresh
stringStoresLow:  .lobytes STRING_STORES
stringStoresHigh: .hibytes STRING_STORES

.segment "CODE"

; The variable called `name`, made now if it is new: this statement is about to run, and would make it first thing.
; out:      AX = the address of its value
.proc variableOrFail
        jsr findOrMakeVariable
        jcc failOutOfMemory
        rts
.endproc

; Passes the variable or element that emitStore will give a value.
; out:      targetKind, whose bit 7 is set for a string
.proc translateTarget
        jsr readName
        fallInto translateNamedTarget
.endproc

; translateTarget, once its name is read.
.proc translateNamedTarget
        jsr typeOfName
        sta targetKind
        lda token
        cmp #'('
        beq element
        jsr findReservedName
        bcs reserved
        jsr variableOrFail
        storeAX targetVariable
        rts
reserved:
        lda targetKind
        jpl failSyntax
        lda #TARGET_RESERVED
        sta targetKind
        rts
element:
        jsr translateElementAddress
        lda #0
        sta targetVariable+1
        emitInstruction OPCODE_STA_ZERO_PAGE, target
        emitInstruction OPCODE_STX_ZERO_PAGE, target+1
        rts
.endproc

; Emits the assignment of the value just read, of any kind, to the target.
.proc emitStore
        bit targetKind
        bmi string
        jsr emitLoad
        bit targetKind
        bvc float
        emitCall toInteger
        lda targetVariable+1
        bne float
        loadAX storeIntegerElement
        bne emitTargetCall      ; always
float:  loadAX storeNumber
        bne emitTargetCall      ; always

string: ldy kind
        jpl failMismatch
        bvc variable
        emitLastCall storeReservedString
variable:
        lda stringStoresLow-KIND_STORED,y
        ldx stringStoresHigh-KIND_STORED,y
        fallInto emitTargetCall
.endproc

; Emits a call to the routine at AX, which gets the target's address in AX.
.proc emitTargetCall
        ldy targetVariable+1
        beq element
        sty operand+1
        ldy targetVariable
        sty operand
        jmp appendOperandCall
element:
        storeAX near
        emitInstruction OPCODE_LDA_ZERO_PAGE, target
        emitInstruction OPCODE_LDX_ZERO_PAGE, target+1
        fetchAX near
        jmp appendCall
.endproc

; target,...: each gets a value from a routine.
; in:       AX = the address of two words: the routine for a number, then the one for a string
.proc translateTargets
        storeAX readers
next:   jsr translateTarget
        copyWord readers, near
        ldx #KIND_NUMBER
        ldy #1
        bit targetKind
        bpl emit
        ldx #KIND_STORED
        ldy #3
emit:   stx kind
        lda (near),y
        tax
        dey
        lda (near),y
        jsr appendCall
        jsr emitStore
        repeatAfterComma next
        rts
.endproc
