; LET and DIM, and the targets that READ and INPUT share with LET.

.include "dialects/sinclair/sinclair.inc"

TARGET_SLICE = NAME_STRING + 1

.segment "ZEROPAGE"
targetKind:     .res 1          ; NAME_STRING or 0, plus 1 for an element or a slice

.segment "BSS"
targetName:     .res NAME_SIZE

.segment "RODATA"
stringWriters:  .word storeString, lateStoreString

.segment "CODE"

; LET target = value
.proc translateLet
        jsr translateTarget
        expect '='
        jsr translateExpression
        fallInto emitStore
.endproc

; Gives the operand just read to the target.
.proc emitStore
        copyWord targetName, name
        bit targetKind
        bmi string
        jsr emitLoad
        lda targetKind
        jeq emitNumberWrite
        emitInstruction OPCODE_LDA_ZERO_PAGE, target
        emitInstruction OPCODE_LDX_ZERO_PAGE, target+1
        emitLastCall storeNumber

string: bit kind
        jpl failMismatch
        lda targetKind
        cmp #TARGET_SLICE
        beq slice
        lda kind
        cmp #KIND_FRESH
        beq fresh
        emitCall copyString
fresh:  loadAX stringWriters
        jmp emitNamedCall
slice:  emitLastCall fillSlice
.endproc

; Reads what is to get a value. An element's address waits in `target`, and a slice among the strings set aside.
; out:      targetKind
.proc translateTarget
        jsr readName
        tay
        copyWord name, targetName
        and #NAME_STRING
        sta targetKind
        cpy #'('
        beq part
        rts
part:   inc targetKind
        bmi slice
        jsr translateElement
        emitInstruction OPCODE_STA_ZERO_PAGE, target
        ldx #target+1
        lda #OPCODE_STX_ZERO_PAGE
        jmp appendPair
slice:  jsr translateStringPart
        jsr translateSlices
        emitLastCall pushString
.endproc

.proc lateStoreString
        storeAX near
        with bindLate, storeString
        jsr pushString
        jsr makeLateVariable
        storeAX target
        jsr popString
        fetchAX target
        jmp storeString
.endproc

; DIM letter[$](size,...)
.proc translateDim
        jsr readLetter
        cmp #'('
        jne failSyntax
        jsr translateSubscripts
        tya
        tax
        emitWithX OPCODE_LDY_IMMEDIATE
        copyWord name, operand
        bmi string
        emitLastOperandCall dimensionNumbers
string: emitLastOperandCall dimensionString
.endproc

; DIM of numbers. A new array replaces the old one.
; in:       AX = the name, Y = the number of dimensions; the last bound in left, the others set aside
; raises:   out of memory
.proc dimensionNumbers
        storeAX name
        sty dimensions
        jsr findArray
        bcc make
        copyWord array, destination
        jsr nextArray
        copyWord array, source
        subtractWords arraysEnd, source, count
        addWords destination, count, arraysEnd
        jsr moveMemory
        jsr unbindSlots
make:   jsr pushSubscript
        jmp makeArray
.endproc

; An array must have had its DIM.
.proc supplyArray
        jmp raiseUnknownVariable
.endproc
