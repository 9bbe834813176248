; Walks tokenised text without translating it.

.include "dialects/sinclair/sinclair.inc"

.segment "ZEROPAGE"
cursor:         .res 2

.segment "BSS"
sought:         .res 1
nextLine:       .res 2          ; the position of the line after the cursor's; the high byte is 0 if that is not known

.segment "CODE"

; Makes `text` point at `token`, so that the index can reach across whatever comes next.
; out:      A = token
.proc settleText
        lda textIndex
        offsetByA text, text
        lda #0
        sta textIndex
        lda token
        rts
.endproc

; Goes on reading at `cursor`.
; out:      A = token
.proc textFromCursor
        copyWord cursor, text
        ldy #0
        jmp rereadToken
.endproc

; in:       position
; out:      cursor = the first token of the statement there; C set if it starts a line, whose link is then at
;           `address`. No line is there if the link's high byte, in A and Z, is 0
.proc enterStatement
        lda #1
        offsetByA position, cursor
        copyWord cursor, address
        cmp programStart+1      ; programs may use the byte before the first line
        bne look
        lda cursor
        cmp programStart
        beq lineStart
look:   ldy #0
        lda (position),y
        clc
        bne done
lineStart:
        advanceWord cursor, LINE_TEXT
        ldy #LINE_LINK+1
        lda (address),y
        sec
done:   rts
.endproc

; Moves `cursor` past one token, or a whole literal.
; out:      A = that token
; clobbers: Y
.proc passToken
        ldy #0
        lda (cursor),y
        cmp #QUOTE
        beq literal
        incrementWord cursor
        rts
literal:
        iny
        lda (cursor),y
        clc
        adc cursor
        pha
        iny
        lda (cursor),y
        adc cursor+1
        sta cursor+1
        pla
        sta cursor
        advanceWord cursor, LITERAL_HEAD
        lda #QUOTE
        rts
.endproc

; Passes the rest of a statement that is neither REM nor IF.
.proc passStatement
        jsr settleText
        copyWord text, cursor
next:   jsr passToken
        cmp #':'
        beq ended
        tax
        bne next
ended:  decrementWord cursor
        jmp textFromCursor
.endproc

; out:      position = the end of the line that holds `cursor`, which is behind its link
; clobbers: line, lineNumber, address
.proc lineEndAt
        compareWords cursor, programStart
        bcs inProgram
        setWord line, DIRECT_HEAD
        jsr followLink
        jmp positionOfLine
inProgram:
        copyWord cursor, position
        decrementWord position
        jsr lineAtPosition
        jmp positionOfLine
.endproc

; Looks for a keyword from `cursor` on, to the end of the program.
; in:       A = its token
; out:      C set and `cursor` behind it, if it is found
; clobbers: position, and as lineEndAt
.proc findKeyword
        sta sought
        lowerFlag nextLine+1
next:   jsr passToken
        cmp sought
        beq done                ; C set by the match
        cmp #TOKEN_REM
        beq remark
        tax
        bne next

        ldy #LINE_LINK+1
        lda (cursor),y
        clc
        beq done
        sta nextLine+1
        dey
        lda (cursor),y
        sta nextLine
        decrementWord nextLine
        advanceWord cursor, LINE_TEXT
        jmp next

remark: lda nextLine+1
        bne known
        jsr lineEndAt
        copyWord position, nextLine
known:  compareWords nextLine, cursor
        bcc done                ; a POKE has turned the link backwards
        copyWord nextLine, cursor
        jmp next
done:   rts
.endproc

; in:       position
; out:      lineNumber = its line's, or NO_LINE outside the program; X = its statement's place in the line, from 1
.proc statementAt
        jsr lineAtPosition
        setWord cursor, DIRECT_TEXT
        bit lineNumber+1
        bmi counting
        jsr findLine
        lda #LINE_TEXT
        offsetByA line, cursor
counting:
        ldx #1
next:   compareWords position, cursor
        bcc done
        jsr passToken
        cmp #':'
        beq another
        cmp #TOKEN_THEN
        beq another
        cmp #TOKEN_REM
        beq done
        tay
        bne next
done:   rts
another:
        inx
        jmp next
.endproc
