; Translates what follows a name in brackets: subscripts, and slices.

.include "dialects/sinclair/sinclair.inc"

MOST_DIMENSIONS = 100

.segment "RODATA"
stringReaders:  .word openString, lateOpenString

.segment "CODE"

; (subscript,...): all but the last set aside. They are indexes from 0 unless `name`, which it keeps, is a string's.
; out:      Y = how many
.proc translateSubscripts
        lda #0
next:   pha
        pushWord name
        jsr nextToken
        jsr translateNumber
        pullWord name
        loadAX toIndex
        bit name+1
        bpl convert
        loadAX wholeToLeft
convert:
        jsr appendCall
        lda token
        cmp #','
        bne last
        emitCall pushLeft
        pla
        cmp #MOST_DIMENSIONS-1
        jcs failSyntax
        adc #1                  ; C clear
        bne next                ; always
last:   expect ')'
        pla
        tay
        iny
        rts
.endproc

; (subscript,...) of the array `name`. The code leaves the element's address in AX.
.proc translateElement
        jsr translateSubscripts
        sty count
        jsr slotFor
        emitWithX OPCODE_LDX_IMMEDIATE
        ldx count
        cpx #2
        beq two
        bcs many
        emitLastCall element1
two:    emitLastCall element2
many:   emitWithX OPCODE_LDY_IMMEDIATE
        emitLastCall elementN
.endproc

; The string variable `name`, with any subscripts. Whether it has dimensions is known only when the code runs,
; so the last of several may turn out to choose a row or a character.
.proc translateStringPart
        jsr emitSaveLeft
        lda token
        cmp #'('
        beq subscripts
        with emitNamedCall, stringReaders
        loadAX wholeString
        jmp finishString

subscripts:
        lda #0
next:   pha
        pushWord name
        jsr translateSliceStart
        pullWord name
        bcs range
        lda token
        cmp #','
        bne last
        emitCall wholeToLeft
        emitCall pushLeft
        pla
        cmp #MOST_DIMENSIONS
        jcs failSyntax
        adc #1                  ; C clear
        bne next                ; always

last:   expect ')'
        pla
        jsr emitOpen
        loadAX pickLast
        jmp finishString
range:  pla
        jsr emitOpen
        emitCall pickRow
        emitCall pushString
        jmp translateRangeEnd
.endproc

; Emits code that opens the string `name`, and leaves A in Y.
.proc emitOpen
        pha
        with emitNamedCall, stringReaders
        pla
        tax
        lda #OPCODE_LDY_IMMEDIATE
        jmp appendPair
.endproc

; Passes a bracket or a comma, and translates the number behind it, which is 1 if left out.
; out:      C set if it starts a range
.proc translateSliceStart
        jsr nextToken
        cmp #TOKEN_TO
        beq fromFirst
        cmp #')'
        beq fromFirst
        jsr translateNumber
        lda token
        cmp #TOKEN_TO
        beq done
        clc
done:   rts
fromFirst:
        setWord operand, 1
        emitOperandCall loadInteger
        sec
        rts
.endproc

; [TO [last]]), for the string last set aside and a start in left.
.proc translateRangeEnd
        lda token
        cmp #')'
        beq toEnd
        jsr nextToken
        cmp #')'
        beq toEnd
        emitCall pushLeft
        jsr translateNumber
        expect ')'
        loadAX sliceTo
        jmp finishString
toEnd:  jsr nextToken
        loadAX sliceToEnd
        fallInto finishString
.endproc

; Emits a call to the routine at AX, which gives a string that it does not own.
.proc finishString
        ldy #KIND_SLICE
        sty kind
        jmp appendCall
.endproc

; Any slices that follow a string.
.proc translateSlices
next:   jsr settleText
        cmp #'('
        bne done
        emitCall pushString
        jsr translateSliceStart
        bcs range
        expect ')'
        with finishString, sliceOne
        jmp next
range:  jsr translateRangeEnd
        jmp next
done:   rts
.endproc

.proc lateOpenString
        storeAX near
        with bindLate, openString
        jmp raiseUnknownVariable
.endproc
