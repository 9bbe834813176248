; Spells lines out: for LIST, for the listing that follows each edit, and back into the editor.

.include "dialects/sinclair/sinclair.inc"
.include "numbers/decimal.inc"

NUMBER_WIDTH = 4
LINES_ABOVE  = 15               ; the current line, in the listing that follows an edit

.segment "BSS"
currentLine:    .res 2          ; the number of the one that has the marker
recalling:      .res 1          ; a flag: the text goes into the editor
listedEnd:      .res 2
cutsCurrent:    .res 1          ; a flag: the current line is not all on the screen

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

; out:      AX = the number of `line`; Z set if it is the current one
.proc numberOfLine
        ldy #LINE_NUMBER+1
        lda (line),y
        tax
        dey
        lda (line),y
        cpx currentLine+1
        bne done
        cmp currentLine
done:   rts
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

; Prints `line`, and moves on to the next.
; out:      C clear if there was none to print
.proc printLine
        ldy #LINE_LINK+1
        lda (line),y
        clc
        beq done
        jsr numberOfLine
        php
        ldy #NUMBER_WIDTH
        jsr writeNumber
        plp
        php
        bne marked
        lda #'>'
        jsr printCharacter
        raiseFlag afterSpace
marked: jsr writeText
        plp
        bne ended
        lda row
        cmp lowerTop
        ror cutsCurrent
ended:  jsr printNewLine
        jsr takeColours
        jmp followLink
done:   rts
.endproc

; LLIST [line]
.proc listOnPaper
        jsr usePaper
        jmp list
.endproc

; LIST [line]
.proc listFromLine
        jsr beginPrint
        fallInto list
.endproc

.proc list
        jsr toWhole
        storeAX currentLine
        storeAX lineNumber
        jsr findLine
next:   bit attention
        jmi raiseBreak
        jsr printLine
        bcs next
        rts
.endproc

; Fills the screen with the lines around the current one.
.proc listAround
        lda muted
        pha
        raiseFlag muted
        sta clipping
        lda #LINES_ABOVE
        jsr listFromAbove
        bit cutsCurrent
        bpl done
        lda #0
        jsr listFromAbove
done:   lowerFlag clipping
        pla
        sta muted
        rts
.endproc

; Lists a screenful, from A lines before the current one.
.proc listFromAbove
        jsr findLineBefore
        jsr clearScreen
        raiseFlag cutsCurrent
next:   jsr printLine
        bcc ended
        lda row
        cmp lowerTop
        bcc next
        rts
ended:  lda row
        cmp lowerTop
        bcs done
        lowerFlag cutsCurrent
done:   rts
.endproc

; out:      line = the one A lines before the current one, or the first
.proc findLineBefore
        ahead = source

        pha
        copyWord currentLine, lineNumber
        jsr findLine
        copyWord line, ahead
        pla
        eor #$FF                ; counts the lines before it, less A and one
        sta count
        lda #$FF
        sta count+1
        copyWord programStart, line
counting:
        incrementWord count
        compareWords line, ahead
        bcs counted
        jsr followLink
        bcs counting
counted:
        copyWord programStart, line
skip:   decrementWord count
        bit count+1
        bmi done
        jsr followLink
        bcs skip
done:   rts
.endproc

; Moves the marker a line.
; in:       C set for down
.proc selectLine
        bcs down
        lda #1
        jsr findLineBefore
        jmp take
down:   lda #1
        offsetByA currentLine, lineNumber
        jsr findLine
take:   ldy #LINE_LINK+1
        lda (line),y
        beq done
        jsr numberOfLine
        storeAX currentLine
done:   rts
.endproc

; Makes the current line, or else the next, the one being typed.
.proc recallLine
        jsr emptyLine
        copyWord currentLine, lineNumber
        jsr findLine
        ldy #LINE_LINK+1
        lda (line),y
        beq done
        raiseFlag recalling
        jsr numberOfLine
        jsr printUnsigned
        jsr writeText
        lowerFlag recalling
done:   rts
.endproc
