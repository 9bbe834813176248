; Turns a typed line into tokens. A keyword is found wherever it starts, even inside a name. Nothing is checked.

.include "dialects/microsoft/microsoft.inc"

LOWER_CASE_BIT = $20

.segment "BSS"
programHasElse: .res 1          ; until it is set, IF need not look for one
tokensLength:   .res 1
keywordStart:   .res 1

.segment "CODE"

; in:       text, textIndex
; out:      newLine, X = its length
.proc tokenise
        ldx #0
        ldy textIndex
next:   lda (text),y
        beq done
        cmp #QUOTE
        bne unquoted
        jsr copyQuoted
        jmp next
unquoted:
        stx tokensLength
        jsr readKeyword
        ldx tokensLength
        cmp #ELSE_VALUE
        bne store
        sta programHasElse
        lda #':'
        sta newLine,x
        inx
        lda #ELSE_VALUE
store:  sta newLine,x
        inx
        iny
        cmp #TOKEN_REM
        beq remark
        cmp #TOKEN_DATA
        bne next

data:   lda (text),y
        beq done
        cmp #':'
        beq next
        cmp #QUOTE
        bne bare
        jsr copyQuoted
        jmp data
bare:   jsr copyCharacter
        jmp data

remark: lda (text),y
        beq done
        jsr copyCharacter
        jmp remark
done:   sta newLine,x
        rts
.endproc

; Copies from the quote at Y to the closing one, or to the end of the line.
.proc copyQuoted
next:   jsr copyCharacter
        lda (text),y
        beq done
        cmp #QUOTE
        bne next
        jmp copyCharacter
done:   rts
.endproc

; Stores A, and steps both indexes.
.proc copyCharacter
        sta newLine,x
        inx
        iny
        rts
.endproc

; out:      A = the character at Y, as a capital if it is a letter
.proc readCapital
        lda (text),y
        unlessBetween 'a', 'z', done
        and #<~LOWER_CASE_BIT
done:   rts
.endproc

; out:      A = the token of the keyword that starts at Y, and Y = its last character; else A = the character at Y
; clobbers: X
.proc readKeyword
        jsr readCapital
        cmp #'?'
        bne spelt
        lda #TOKEN_PRINT
        rts
spelt:  sty keywordStart
        ldx #0
test:   cmp initials,x
        beq candidate
other:  inx
        bpl test
        rts

candidate:
        pha
        lda spellingsLow,x      ; so placed that Y indexes the spelling as it does the text
        sec
        sbc keywordStart
        sta near
        lda spellingsHigh,x
        sbc #0
        sta near+1
letter: iny
        lda (near),y
        beq matched
        jsr readCapital
        cmp (near),y
        beq letter
        ldy keywordStart
        pla
        bne other               ; always
matched:
        pla
        dey
        txa
        ora #FIRST_TOKEN
        rts
.endproc
