; Turns typed codes into tokenised text.

.include "dialects/sinclair/sinclair.inc"

STORED_PLUS  = '+'
STORED_MINUS = '-'

.segment "ZEROPAGE"
reading:        .res 2
readingEnd:     .res 2
writing:        .res 2
writingEnd:     .res 2

.segment "BSS"
visible:        .res 1          ; how many codes are left to read, or 255 if more
previousToken:  .res 1          ; the last character or token written; 0 for none
statementToken: .res 1          ; the keyword that began this one
literalStart:   .res 2

.segment "CODE"

; Tokenises statements, perhaps after a line number.
; in:       reading, readingEnd, writing, writingEnd
; out:      C clear and `writing` at the text's zero; or C set and `reading` where writingEnd was reached
.proc tokeniseLine
        ldy #0
        sty previousToken
number: jsr advance
        jsr peekAscii
        iny
        cmp #' '
        beq number
        unlessBetween '0', '9', rest
        jsr isFull
        bcs rest
        jsr write
        ldy #1
        bne number              ; always
rest:   ldy #0
        beq tokenise            ; always
.endproc

; The same for an expression.
.proc tokeniseExpression
        lda #'('
        sta previousToken
        sta statementToken
        ldy #0
        fallInto tokenise
.endproc

; in:       Y = how many codes to pass first
.proc tokenise
next:   jsr advance
        jsr peekAscii
        beq ended
        iny
        cmp #' '
        beq next
        jsr isFull
        bcs done
        cmp #FIRST_TOKEN
        bcs keyword
        cmp #QUOTE
        beq literal
        jsr matchKeyword
        bcs keyword
        jsr isLetter
        bcs word
plain:  sta previousToken
        jsr write
        ldy #1
        bne next                ; always
word:   jsr copyWordOfName
        jmp next
literal:
        jsr copyLiteral
        jmp next

keyword:
        sty count
        jsr noteKeyword
        ldy count
        cmp #TOKEN_REM
        bne next
        jsr copyRemark
        bcs done
ended:  ldy #0
        tya
        sta (writing),y
        clc
done:   rts
.endproc

; Writes the token A, and keeps it.
.proc noteKeyword
        tax
        ldy roles-FIRST_TOKEN,x
        cpy #ROLE_STATEMENT
        bne inside
        sta statementToken
inside: sta previousToken
        jmp write
.endproc

; Passes Y codes.
; out:      Y = 0
.proc advance
        tya
        offsetByA reading, reading
        subtractWords readingEnd, reading, count
        lda count
        ldy count+1
        beq few
        lda #$FF
few:    sta visible
        ldy #0
        rts
.endproc

; out:      A and Z = the character Y places on, or 0 beyond the end
; clobbers: nothing else
.proc peekAscii
        lda #0
        cpy visible
        bcs done
        lda (reading),y
        jsr asciiOf
done:   cmp #0
        rts
.endproc

; Appends A, and keeps it.
; clobbers: Y
.proc write
        ldy #0
        sta (writing),y
        incrementWord writing
        rts
.endproc

; out:      C set if `writing` has reached its end
; clobbers: nothing
.proc isFull
        pha
        compareWords writing, writingEnd
        pla
        rts
.endproc

; out:      C set if A is one
; clobbers: nothing
.proc isLetterOrDigit
        unlessBetween '0', '9', isLetter
        sec
        rts
.endproc

; out:      C set if A is one, in either case
; clobbers: nothing
.proc isLetter
        pha
        ora #LOWER_CASE_BIT
        sec
        sbc #'a'
        cmp #26
        pla
        bcs other
        sec
        rts
other:  clc
        rts
.endproc

; Copies a word. The space before it stays if it divides a name.
; out:      Y = 0
.proc copyWordOfName
        lda previousToken
        cmp #AFTER_NAME
        bne start
        lda #' '
        jsr write
start:  lda #AFTER_NAME
        sta previousToken
        ldy #0
next:   jsr peekAscii
        jsr isLetterOrDigit
        bcc done
        jsr isFull
        bcs done
        jsr write
        iny
        jsr advance
        beq next                ; always
done:   rts
.endproc

; Copies a string literal. One with no closing quote is followed by a character that no statement accepts.
; out:      Y = how many codes are still to pass
.proc copyLiteral
        sta previousToken
        jsr write
        jsr write
        jsr write
        copyWord writing, literalStart
next:   ldy #1
        jsr advance
        cpy visible
        beq open
        lda (reading),y
        cmp #QUOTE_CODE
        bne keep
        iny
        jsr peekAscii
        cmp #QUOTE
        bne closed
        jsr advance
        lda #DOUBLED_QUOTE_CODE
keep:   jsr isFull
        bcs open
        jsr noteQuoted
        jsr write
        jmp next

open:   jsr measure
        lda #'?'
        jmp write
closed: jsr measure
        ldy #1
        rts

measure:
        lda literalStart
        sec
        sbc #LITERAL_HEAD
        sta address
        lda literalStart+1
        sbc #0
        sta address+1
        ldy #1
        lda writing
        sbc literalStart
        sta (address),y
        iny
        lda writing+1
        sbc literalStart+1
        sta (address),y
        rts
.endproc

; Copies the rest as it is, but for the space after REM.
; in:       Y = how many codes to pass first
; out:      C set if there was no room
.proc copyRemark
        jsr peekAscii
        beq next
        lda (reading),y
        cmp #SPACE_CODE
        bne next
        iny
next:   jsr advance
        cpy visible
        beq copied
        jsr isFull
        bcs done
        lda (reading),y
        jsr write
        iny
        bne next                ; always
copied: clc
done:   rts
.endproc
