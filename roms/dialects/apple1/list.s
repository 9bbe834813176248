; The way back from tokens to text, with spaces where they help.

.include "dialects/apple1/integer-basic.inc"

.segment "CODE"

; in:       line, lineNumber
.proc listLine
        fetchAX lineNumber
        jsr printInteger
        jsr printSpace
        lda #LINE_TEXT
        offsetByA line, text
        ldy #0
next:   lda (text),y
        beq done
        bmi keyword
        jsr printCharacter
        cmp #QUOTE
        beq quoted
        cmp #':'
        bne passed
        jsr printSpace
passed: iny
        bne next
done:   jmp printNewLine

quoted: iny
        lda (text),y
        beq done
        jsr printCharacter
        cmp #QUOTE
        bne quoted
        beq passed              ; always

keyword:
        pha
        jsr listKeyword
        pla
        cmp #TOKEN_REM
        bne passed
remark: iny
        lda (text),y
        beq done
        and #<~REMARK_BIT
        jsr printCharacter
        jmp remark
.endproc

; in:       A = the token at text + Y
; clobbers: A, X
.proc listKeyword
        cmp #TOKENS_END
        bcs done
        sty textIndex
        sta token
        cmp #FIRST_INFIX
        bcc spell
        jsr printSpace
spell:  ldy token
        lda spellingsLow-FIRST_TOKEN,y
        ldx spellingsHigh-FIRST_TOKEN,y
        jsr printMessage
        ldy textIndex

        lda token
        cmp #TOKEN_REM          ; it keeps the spaces that were typed
        beq done
        unlessBetween FIRST_PRIMARY, TOKEN_NOT - 1, word
done:   rts
word:   iny
        lda (text),y
        dey
        tax
        beq done
        cmp #':'
        beq done
        fallInto printSpace
.endproc

; clobbers: A
.proc printSpace
        lda #' '
        jmp printCharacter
.endproc
