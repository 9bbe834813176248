; Turns a typed line into tokens. Spaces mean nothing, so only a keyword's place tells it from names:
; `IFTORB` is IF T OR B. Each place has its own range of tokens.

.include "dialects/apple1/integer-basic.inc"

LONGEST_LINE = 127

.segment "BSS"
statementsEnd:  .res 1          ; the token after the last that may start a statement in this line
candidatesEnd:  .res 1
keywordStart:   .res 1
tokensLength:   .res 1
typedLength:    .res 1          ; the characters that count

.segment "CODE"

; in:       token, the first; A = FIRST_COMMAND, or FIRST_PRIMARY if commands are allowed; X = characters before it
; out:      newLine, X = its length
; raises:   syntax, too long
.proc tokenise
        sta statementsEnd
        stx typedLength
        lda #0
        sta tokensLength
atStatement:
        ldx #FIRST_TOKEN
        lda statementsEnd
        bne read                ; always
atOperand:
        ldx #FIRST_PRIMARY
        lda #FIRST_INFIX
        bne read                ; always
afterOperand:
        ldx #FIRST_INFIX
        lda #TOKENS_END
read:   sta candidatesEnd
        lda token
        beq done
        jsr readKeyword
        jsr store
        cmp #TOKEN_REM
        beq remark
        cmp #QUOTE
        bne passed
        jsr copyQuoted
        lda #QUOTE
passed: tax
        jsr nextToken
        cpx #':'
        beq atStatement
        cpx #TOKEN_THEN
        beq atStatement
        jsr endsOperand
        bcs afterOperand
        bcc atOperand           ; always

remark: jsr readCharacter
        beq done
        ora #REMARK_BIT
        jsr store
        jmp remark
done:   ldx tokensLength
        sta newLine,x
        rts
.endproc

; out:      C set if the character or token X can be the last of an operand
.proc endsOperand
        txa
        cmp #')'
        beq done
        cmp #'$'
        beq done
        cmp #QUOTE
        beq done
        unlessBetween '0', '9', notDigit
yes:    sec
done:   rts
notDigit:
        unlessBetween 'A', 'Z', notLetter
        bcc yes                 ; always
notLetter:
        unlessBetween TOKEN_COLOR, TOKEN_LOMEM, no
        bcc yes                 ; always
no:     clc
        rts
.endproc

; Copies up to the closing quote, and that too.
.proc copyQuoted
next:   jsr readCharacter
        jeq raiseSyntax
        jsr store
        cmp #QUOTE
        bne next
        rts
.endproc

; out:      A and Z = the next character, even a space
.proc readCharacter
        inc textIndex
        ldy textIndex
        lda (text),y
        rts
.endproc

; Appends A, and keeps it.
.proc store
        ldx tokensLength
        sta newLine,x
        inc tokensLength
        inc typedLength
        .assert LONGEST_LINE = 127, error, "the sign must tell when a line is too long"
        jmi raiseTooLong
        rts
.endproc

; in:       X = the first token that may stand here, candidatesEnd
; out:      A = the one that is spelt here, with the text at its last character; else A = token
.proc readKeyword
        lda textIndex
        sta keywordStart
test:   lda initials-FIRST_TOKEN,x
        cmp token
        bne other
        jsr matchSpelling
        bcs found
        ldy keywordStart
        jsr rereadToken
other:  inx
        cpx candidatesEnd
        bne test
        lda token
        rts
found:  txa
        rts
.endproc

; out:      C set if the rest of token X's spelling follows; it is then passed and counted
; clobbers: A, Y
.proc matchSpelling
        matched = count

        lda spellingsLow-FIRST_TOKEN,x
        sta near
        lda spellingsHigh-FIRST_TOKEN,x
        sta near+1
        ldy #0
letter: sty matched
        iny
        lda (near),y
        beq whole
        jsr nextToken
        ldy matched
        iny
        cmp (near),y
        beq letter
        clc
        rts
whole:  lda typedLength
        clc
        adc matched
        sta typedLength
        sec
        rts
.endproc
