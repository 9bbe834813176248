; READ, DATA and RESTORE.

.include "dialects/microsoft/microsoft.inc"

; A search for the next DATA that goes a long way is remembered, so that RESTORE costs the same in any program.
SEARCH_COUNT = 32

.segment "STATE": zeropage
dataPosition:   .res 2          ; of what ended the last item read, or of a line

.segment "BSS"
searchFromLow:  .res SEARCH_COUNT
searchFromHigh: .res SEARCH_COUNT       ; 0 for none
searchFoundLow: .res SEARCH_COUNT
searchFoundHigh: .res SEARCH_COUNT

.segment "RODATA"
itemReaders:    .word readNumberData, readStringData

.segment "CODE"

; READ target,...
.proc translateRead
        loadAX itemReaders
        jmp translateTargets
.endproc

; RESTORE [line]
.proc translateRestore
        testStatementEnd
        bne toLine
        emitLastCall restoreData
toLine: unlessBetween '0', '9', noLine
        jsr scanLineNumber
        emitLastOperandCall restoreToLine
noLine: jmp failSyntax
.endproc

; Makes READ go on at or after the line numbered AX.
.proc restoreToLine
        storeAX lineNumber
        jsr findLine
        jmp restoreAtLine
.endproc

; Makes READ start from the first item. It keeps `position`.
.proc restoreData
        copyWord programStart, line
        fallInto restoreAtLine
.endproc

.proc restoreAtLine
        lda line
        sec
        sbc #1
        sta dataPosition
        lda line+1
        sbc #0
        sta dataPosition+1
        rts
.endproc

; For when the text has changed.
; clobbers: A, X
.proc forgetDataSearches
        lda #0
        ldx #SEARCH_COUNT-1
clear:  sta searchFromHigh,x
        dex
        bpl clear
        rts
.endproc

; left = the next item
; raises:   out of data, syntax, overflow
.proc readNumberData
        jsr findItem
        jsr readNumberItem
        jmp passItem
.endproc

; The string = the next item
; raises:   out of data, syntax
.proc readStringData
        jsr findItem
        jsr readStringItem
        fallInto passItem
.endproc

; in:       Y and C, from the item's reader
.proc passItem
        bcs faulty
        tya
        offsetByA text, dataPosition
        rts
faulty: copyWord text, position
        jmp raiseSyntaxAtPosition
.endproc

; out:      text + Y = the start of the next item
; raises:   out of data
.proc findItem
        copyWord dataPosition, text
        ldy #0
        lda (text),y
        cmp #','
        beq found
        lda dataPosition
        and #SEARCH_COUNT-1
        tax
        lda searchFromLow,x
        cmp dataPosition
        bne search
        lda searchFromHigh,x
        cmp dataPosition+1
        bne search
        lda searchFoundLow,x
        sta text
        lda searchFoundHigh,x
        sta text+1
found:  ldy #1
        rts

search: jsr searchForData
        ldy dataPosition+1
        iny
        cpy text+1
        bcs found
        lda dataPosition
        sta searchFromLow,x
        lda dataPosition+1
        sta searchFromHigh,x
        lda text
        sta searchFoundLow,x
        lda text+1
        sta searchFoundHigh,x
        bne found               ; always
.endproc

; Moves `text` from the end of a statement to the next DATA that starts one.
; in:       Y = 0
; clobbers: A, Y
; raises:   out of data
.proc searchForData
        lda (text),y
test:   cmp #0
        bne statement
        tya
        offsetByA text, text
        ldy #1+LINE_LINK+1
        lda (text),y
        jeq raiseOutOfData
        advanceWord text, LINE_TEXT
        ldy #0
statement:
        iny
        lda (text),y
        cmp #' '
        beq statement
        cmp #TOKEN_DATA
        beq found
        jsr scanToStatementEnd
        jmp test
found:  tya
        offsetByA text, text
        rts
.endproc
