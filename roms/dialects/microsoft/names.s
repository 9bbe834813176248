; Names, and variables and array elements as operands.

.include "dialects/microsoft/microsoft.inc"

.segment "CODE"

; Passes a name, of which two characters and the type count.
; out:      name; A = token
.proc readName
        lda token
        unlessBetween 'A', 'Z', noName
        sta name
        ldx #0
        ldy textIndex
next:   iny
        lda (text),y
        bmi ended
        cmp #'0'
        bcc sign
        cmp #'9'+1
        bcc more
        unlessBetween 'A', 'Z', ended
more:   cpx #0
        bne next
        tax
        bne next                ; always
sign:   cmp #' '
        beq next
        cmp #'$'
        beq string
        cmp #'%'
        beq integer
ended:  stx name+1
        sty textIndex
        sta token
        rts

integer:
        lda name
        ora #TYPE_BIT
        sta name
string: txa
        ora #TYPE_BIT
        sta name+1
        sty textIndex
        jmp nextToken
noName: jmp failSyntax
.endproc

; out:      A = the type of `name`, as TARGET_..., with N and Z to match
; clobbers: A
.proc typeOfName
        lda name+1
        and #TYPE_BIT
        beq done
        bit name
        bmi integer
        lda #TARGET_STRING
done:   rts
integer:
        lda #TARGET_INTEGER
        rts
.endproc

; A variable or an element as an operand.
.proc translateVariable
        jsr readName
        cmp #'('
        beq translateElement
        lda name+1
        bpl number
        lda name
        bpl string
number: jsr findVariable        ; an integer variable holds an integer in packed form, so it loads like any other
        bcc lateNumberRead
        storeAX operand
        lda #KIND_VARIABLE
        sta kind
        rts
lateNumberRead:
        jsr emitSaveLeft
        lda #KIND_NUMBER
        sta kind
        jsr findReservedName
        jcs appendCall
        loadAX lateNumber
        jmp emitLateCall

string: jsr emitSaveLeft
        lda #KIND_STORED
        sta kind
        jsr findVariable
        bcc lateStringRead
        storeAX operand
        emitLastOperandCall loadString
lateStringRead:
        jsr findReservedName
        jcs appendCall
        loadAX lateString
        jmp emitLateCall
.endproc

; A variable that is still missing reads as 0,
.proc lateNumber
        storeAX near
        loadAX loadVariable
        jsr bindLate
        lda #0
        jmp loadByte
.endproc

; or as "".
.proc lateString
        storeAX near
        loadAX loadString
        jsr bindLate
        lda #0
        sta stringLength
        rts
.endproc

; in:       name, and its bracket in `token`
.proc translateElement
        jsr emitSaveLeft
        jsr translateElementAddress
        ldy #KIND_NUMBER
        jsr typeOfName
        bmi string
        bne integer
        loadAX loadVariable
emit:   sty kind
        jmp appendCall
integer:
        loadAX loadIntegerElement
        bne emit                ; always
string: ldy #KIND_STORED
        loadAX loadString
        bne emit                ; always
.endproc

; Emits code that leaves an element's address in AX.
; in, out:  name
.proc translateElementAddress
        jsr translateSubscripts
        sta dimensions
        jsr slotFor
        jcc failOutOfMemory
        emitWithX OPCODE_LDX_IMMEDIATE
        ldx dimensions
        cpx #2
        bcs several
        emitLastCall element1
several:
        bne many
        emitLastCall element2
many:   emitWithX OPCODE_LDY_IMMEDIATE
        emitLastCall elementN
.endproc

; (subscript,...): the last ends up in left, the others set aside.
; in, out:  name
; out:      A = how many
.proc translateSubscripts
        pushWord name
        lda #1
next:   pha
        jsr nextToken
        jsr translateNumber
        lda token
        cmp #','
        bne last
        emitCall pushSubscript
        pla
        clc
        adc #1
        bne next                ; always
last:   expect ')'
        pla
        tax
        pullWord name
        txa
        rts
.endproc
