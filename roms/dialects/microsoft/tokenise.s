; Turns a typed line into tokens. A keyword is found wherever it starts, even inside a name. Nothing is checked.

.include "dialects/microsoft/microsoft.inc"

SHIFT_BIT      = $80
SELF_TOKEN     = $FF            ; the one shifted character that is its own token

; An exponent's sign is taken for an operator.
STORED_PLUS  = TOKEN_PLUS
STORED_MINUS = TOKEN_MINUS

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
        bcc skip
        cmp #ELSE_VALUE
        bne store
        sta programHasElse
        lda #':'
        sta newLine,x
        inx
        lda #ELSE_VALUE
store:  sta newLine,x
        inx
skip:   iny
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

; A keyword may be cut short by a shifted letter, on keyboards that have those.
; out:      A = the token of the keyword that starts at Y, and Y = its last character; else A = the character at Y.
;           C clear, and A = 0, for a stray shifted character, which would pass for a token
; clobbers: X
.proc readKeyword
        jsr readCapital
        cmp #SHIFT_BIT
        bcs shifted
        cmp #'?'
        bne spelt
        lda #TOKEN_PRINT
        rts                     ; C set by the match
shifted:
        cmp #SELF_TOKEN
        beq done
        lda #0
done:   rts

spelt:  sty keywordStart
        ldx #0
test:   cmp initials,x
        beq candidate
other:  inx
        bpl test
        sec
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
        eor (near),y
        beq letter
        cmp #SHIFT_BIT
        beq cutShort
        ldy keywordStart
        pla
        bne other               ; always
matched:
        dey
cutShort:
        pla
        txa
        ora #FIRST_TOKEN
        sec
        rts
.endproc
