; READ, DATA and RESTORE. The items are expressions, worked out when they are read.

.include "dialects/sinclair/spectrum/spectrum.inc"

.segment "BSS"
dataCursor:     .res 2          ; at the comma before the next item, or wherever the search for DATA goes on

.segment "CODE"

; DATA value,...
.proc translateData
        bit checking
        jpl passStatement
next:   jsr translateExpression
        repeatAfterComma next
        rts
.endproc

; READ target,...
.proc translateRead
next:   jsr translateTarget
        lda targetKind
        and #NAME_STRING
        tax
        emitWithX OPCODE_LDA_IMMEDIATE
        with finishString, readItem
        bit targetKind
        bmi store
        lda #KIND_NUMBER
        sta kind
store:  jsr emitStore
        repeatAfterComma next
        rts
.endproc

; in:       A, as for evaluate
; raises:   out of DATA, mismatch
.proc readItem
        pha
        copyWord dataCursor, cursor
        jsr passToken
        cmp #','
        beq item
        copyWord dataCursor, cursor
        lda #TOKEN_DATA
        jsr findKeyword
        jcc raiseOutOfData
item:   copyWord cursor, position
        pla
        jsr evaluate
        jcs raiseFailure
        copyWord cursor, dataCursor
        rts
.endproc

; RESTORE [line]
.proc restoreFromLine
        jsr toWhole
        storeAX lineNumber
        jsr findLine
        fetchAX line
        jmp restoreBefore
.endproc

; Makes READ start from the first item.
.proc restoreData
        loadAX PROGRAM_START
        fallInto restoreBefore
.endproc

; in:       AX = a line's address
.proc restoreBefore
        storeAX dataCursor
        decrementWord dataCursor
        rts
.endproc
