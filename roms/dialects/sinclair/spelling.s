; The way back from tokens to text: onto the screen, onto paper or into the editor.

.include "dialects/sinclair/sinclair.inc"

.segment "BSS"
listedEnd:      .res 2

.segment "CODE"

; Writes A, and keeps X and Y.
.proc writeAscii
        bit recalling
        jpl printCharacter
        jsr codeOfAscii
        jmp insertCode
.endproc

; Writes the code A of a string or a remark. On paper, one that is no plain text is written as a listing would have it.
; in:       C set if it may act, rather than just be seen
.proc writeCode
        bit recalling
        jmi insertCode
        php
        ldx window
        cpx #PAPER
        bne plain
        jsr isPlainText
        bcc escape
plain:  plp
        jcs printCode
        jmp printVisibly
escape: plp
        pha
        lda #BACKSLASH
        jsr printCharacter
        lda #'{'
        jsr printCharacter
        pla
        ldx #0
        jsr printUnsigned
        lda #'}'
        jmp printCharacter
.endproc

; Spells out the token A, with the spaces that it wants.
; clobbers: near
.proc printKeyword
        tax
        lda spellingsLow-FIRST_TOKEN,x
        sta near
        lda spellingsHigh-FIRST_TOKEN,x
        sta near+1
        bne known
        lda #'?'
        jmp writeAscii
known:  ldy #0
        cpx #TOKEN_EDIT
        beq before
        cpx #TOKEN_OR
        bcc letter
before: lda (near),y
        jsr isLetter
        bcc letter
        bit afterSpace
        bmi letter
        jsr space
letter: lda (near),y
        beq spelled
        jsr writeAscii
        iny
        bne letter              ; always
spelled:
        cpx #TOKEN_RND
        bcc space
        cpx #TOKEN_PI+1
        bcc done
        dey
        lda (near),y
        cmp #'$'
        beq space
        jsr isLetter
        bcc done
space:  lda #' '
        jmp writeAscii
done:   rts
.endproc

; Writes AX, which is below 32768, in at least Y columns.
.proc writeNumber
        sty count
        jsr loadInteger
        ldx #0
        jsr writeInteger
        stx count+1
pad:    cpx count
        bcs digits
        lda #' '
        jsr writeAscii
        inx
        bne pad                 ; always
digits: ldy #0
digit:  lda numberText,y
        jsr writeAscii
        iny
        cpy count+1
        bne digit
        rts
.endproc

; Prints AX, which is below 32768.
.proc printUnsigned
        ldy #0
        beq writeNumber         ; always
.endproc

; Writes the text of `line`.
.proc writeText
        ldy #LINE_LINK
        lda (line),y
        sta listedEnd
        iny
        lda (line),y
        sta listedEnd+1
        decrementWord listedEnd
        lda #LINE_TEXT
        offsetByA line, cursor
next:   compareWords cursor, listedEnd
        bcs done
        copyWord cursor, source
        jsr passToken
        cmp #QUOTE
        beq literal
        cmp #FIRST_TOKEN
        bcs keyword
        jsr writeAscii
        jmp next
literal:
        jsr writeLiteral
        jmp next
keyword:
        pha
        jsr printKeyword
        pla
        cmp #TOKEN_REM
        bne next

remark: compareWords cursor, listedEnd
        bcs done
        ldy #0
        lda (cursor),y
        incrementWord cursor
        clc
        jsr writeCode
        jmp remark
done:   rts
.endproc

; Writes the literal from `source` up to `cursor`.
.proc writeLiteral
        advanceWord source, LITERAL_HEAD
quote:  jsr writeQuote
test:   compareWords source, cursor
        bcs writeQuote
        ldy #0
        lda (source),y
        incrementWord source
        cmp #DOUBLED_QUOTE_CODE
        beq doubled
        sec
        jsr writeCode
        jmp test
doubled:
        jsr writeQuote
        jmp quote
.endproc

.proc writeQuote
        lda #QUOTE
        jmp writeAscii
.endproc
