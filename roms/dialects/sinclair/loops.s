; FOR and NEXT. There is no stack: a loop's step, limit and place are three hidden variables beside its own.

.include "dialects/sinclair/sinclair.inc"

LOOP_LIMIT = VARIABLE_SIZE      ; from the value of the step
LOOP_PLACE = 2 * VARIABLE_SIZE
LOOP_SIZE  = 3 * VARIABLE_SIZE

.segment "ZEROPAGE"
loop:           .res 2

.segment "RODATA"
beginners:      .word beginLoop, lateBeginLoop
steppers:       .word addStep, lateAddStep

.segment "CODE"

; out:      A = the letter
.proc readLoopVariable
        jsr readLetter
        bit name+1
        jmi failSyntax
        lda name
        rts
.endproc

; FOR letter = first TO limit [STEP step]
.proc translateFor
        jsr readLoopVariable
        pha
        expect '='
        jsr translateNumber
        emitCall pushLeft
        expect TOKEN_TO
        jsr translateNumber
        emitCall pushLeft
        lda token
        cmp #TOKEN_STEP
        beq step
        setWord operand, 1
        emitOperandCall loadInteger
        jmp begin
step:   jsr nextToken
        jsr translateNumber
begin:  pla
        sta name
        with emitLoopCall, beginners
        emitLastPositionCall enterBody
.endproc

; NEXT letter
.proc translateNext
        jsr readLoopVariable
        jsr emitNumberRead
        jsr emitLoad
        with emitLoopCall, steppers
        emitLastCall repeatLoop
.endproc

; As emitNamedCall, for the loop of `name`; the variable then gets the number that the call leaves.
.proc emitLoopCall
        ldy #NAME_STEP
        sty name+1
        jsr emitNamedCall
        lowerFlag name+1
        jmp emitNumberWrite
.endproc

.proc lateBeginLoop
        storeAX near
        with bindLate, beginLoop
        pushWord near
        setWord wanted, LOOP_SIZE       ; all three must fit, or they would not be in a row
        jsr makeRoom
        jcc raiseOutOfMemory
        pullWord near
        jsr makeLateVariable
        storeAX loop
        .assert NAME_LIMIT = NAME_STEP + 1 && NAME_PLACE = NAME_STEP + 2, error, "the names must be in a row"
        .repeat 2
        inc name+1
        jsr findOrMakeVariable
        .endrepeat
        fetchAX loop
        fallInto beginLoop
.endproc

; in:       AX = the loop; left = its step, after its first value and its limit were set aside
; out:      left = the first value
.proc beginLoop
        storeAX loop
        jsr storeNumber
        jsr popLeft
        jsr addressOfLimit
        jsr storeNumber
        jmp popLeft
.endproc

.proc addressOfLimit
        fetchAX loop
        clc
        adc #LOOP_LIMIT
        bcc done
        inx
done:   rts
.endproc

; out:      Z clear if left is past the limit
.proc testLimit
        jsr addressOfLimit
        jsr compareVariable
        tax
        ldy #0
        lda (loop),y
        bne float
        iny
float:  iny
        lda (loop),y            ; the step's sign
        bmi downwards
        txa
        and #GREATER
        rts
downwards:
        txa
        and #LESS
        rts
.endproc

; Runs on into the body, or goes on after the loop's NEXT if it is over already.
; in:       AX = the body's position, left = the variable's value
; raises:   FOR without NEXT
.proc enterBody
        storeAX cursor
        ldy #LOOP_PLACE
        sta (loop),y
        iny
        txa
        sta (loop),y
        jsr testLimit
        bne skip
        rts

skip:   lda #TOKEN_NEXT
        jsr findKeyword
        jcc raiseForWithoutNext
        jsr passToken
        and #<~LOWER_CASE_BIT
        ldy #LOOP_LIMIT - NAME_SIZE
        cmp (loop),y
        bne skip
        copyWord cursor, position
        jmp resumeAt
.endproc

.proc lateAddStep
        storeAX near
        with bindLate, addStep
        jmp raiseNextWithoutFor
.endproc

; left = left + the step of the loop at AX
.proc addStep
        storeAX loop
        jmp addVariable
.endproc

; Returns only if left is past the limit.
.proc repeatLoop
        jsr testLimit
        beq again
        rts
again:  ldy #LOOP_PLACE
        lda (loop),y
        sta position
        iny
        lda (loop),y
        sta position+1
        jmp resumeAt
.endproc
