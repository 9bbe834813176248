; PRINT and LPRINT, and the items that the Spectrum's INPUT shares with them.

.include "dialects/sinclair/sinclair.inc"

.segment "BSS"
itemHandler:    .res 2
endsOpen:       .res 1          ; a flag: the last thing read was a separator
.assert <itemHandler <> $FF, error, "an indirect jump cannot read across a page"

.segment "CODE"

; LPRINT items
.proc translateLprint
        emitCall usePaper
        jmp translateLine
.endproc

; PRINT items
.proc translatePrint
        emitCall beginPrint
        fallInto translateLine
.endproc

.proc translateLine
        with translateItems, translateItem
        bit endsOpen
        bmi done
        emitLastCall printNewLine
done:   rts
.endproc

; Items and the separators between them, to the end of the statement.
; in:       AX = the routine that translates an item
.proc translateItems
        storeAX itemHandler
        lowerFlag endsOpen
next:   testStatementEnd
        beq done
        jsr translateSeparator
        bcs next
        jsr item
        lowerFlag endsOpen
        jsr translateSeparator
        bcs next
done:   rts
item:   jmp (itemHandler)
.endproc

; out:      C set if `token` was one
.proc translateSeparator
        jsr settleText
        cmp #';'
        beq pass
        cmp #','
        beq comma
        jsr translateOwnSeparator
        bcs pass
        rts
comma:  emitCall printComma
pass:   jsr nextToken
        raiseFlag endsOpen
        sec
        rts
.endproc

; A value, AT, TAB, or an item of the machine's own.
.proc translateItem
        jsr translateOwnItem
        bcs done
        lda token
        cmp #TOKEN_AT
        beq at
        cmp #TOKEN_TAB
        beq tab
        jsr translateExpression
        bit kind
        bmi string
        jsr emitLoad
        emitLastCall printNumber
string: emitLastCall printString
at:     jsr nextToken
        jsr translatePair
        emitLastCall printAt
tab:    jsr nextToken
        jsr translateNumber
        emitCall toWhole
        emitLastCall printTab
done:   rts
.endproc

; As useWindow, for the printer.
.proc usePaper
        ldx #PAPER
        jmp useWindow
.endproc

; Prints left.
.proc printNumber
        jsr formatNumber
        jmp printBareNumber
.endproc

; AT the number last set aside, left. Their signs do not count.
.proc printAt
        jsr absolute
        jsr toWholeByte
        pha
        jsr popLeft
        jsr absolute
        jsr toWholeByte
        tax
        pla
        jmp moveTo
.endproc
