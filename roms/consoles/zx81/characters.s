; The ZX81's character codes.
;
; Listings as people have typed them up hold characters that the ZX81 lacked. Each of those has one of the unused
; codes on loan, from when it first appears in a string or an answer. Until then that code prints as a question mark.

.include "consoles/zx81/zx81.inc"

FIRST_GREY    = 8
FIRST_SIGN    = 11
FIRST_LETTER  = 38
LETTERS       = 26

; Where the Spectrum has them
POUND     = $60
COPYRIGHT = $7F

; In the transcript, the inverse graphics keep their codes and the plain ones are this much higher.
RECORDED_GRAPHICS = $C0

.segment "RODATA"
asciiByCode:
        .byte ' ', "??????????", '"', POUND, "$:?()><=+-*/;,.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
        .assert * - asciiByCode = FIRST_KEYWORD, error, "the characters must end at the keywords"
        .byte MOVED_KEYWORDS, MOVED_KEYWORDS + 1, MOVED_KEYWORDS + 2
        .byte "abcdefghijklmnopqrstuvwxyz!#%&'@["
BACKSLASH_CODE = * - asciiByCode
        .byte BACKSLASH, "]^_{|}~", COPYRIGHT
CODES_END = * - asciiByCode

.segment "BSS"
lent:           .res CODES_END - FIRST_SMALL    ; not 0 for a code on loan

.segment "CODE"

; Makes every unused code print as a question mark again.
.proc forgetLoans
        ldx #CODES_END - FIRST_SMALL - 1
        lda #0
next:   sta lent,x
        dex
        bpl next
        rts
.endproc

.proc noteQuoted
        unlessBetween FIRST_SMALL, CODES_END - 1, done
        stx passed
        tax
        sta lent-FIRST_SMALL,x
        ldx passed
done:   rts
.endproc

; out:      C set if the code A, from 67 to 127, has no character
; clobbers: X
.proc isUnused
        cmp #CODES_END
        bcs done
        tax
        lda #0
        cmp lent-FIRST_SMALL,x
        txa
done:   rts
.endproc

.proc asciiOf
        cmp #CODES_END
        bcs beyond
        stx passed
        tax
        lda asciiByCode,x
        ldx passed
done:   rts
beyond: cmp #DOUBLED_QUOTE_CODE + 1
        bcs done
        lda #'?'
        rts
.endproc

.proc codeOfAscii
        stx passed
        ldx #CODES_END-1
test:   cmp asciiByCode,x
        beq found
        dex
        bne test
found:  txa
        ldx passed
        rts
.endproc

.proc isPlainText
        cmp #FIRST_GREY
        bcc plain
        cmp #BACKSLASH_CODE
        beq other
        unlessBetween FIRST_SIGN, FIRST_KEYWORD - 1, notSign
plain:  sec
        rts
notSign:
        unlessBetween FIRST_SMALL, CODES_END - 1, notLent
        bcc plain               ; always
notLent:
        unlessBetween INVERSE_BIT, INVERSE_BIT + FIRST_GREY - 1, other
        bcc plain               ; always
other:  clc
        rts
.endproc

.proc recordCode
        cmp #DOUBLED_QUOTE_CODE
        bcs keyword
        cmp #INVERSE_BIT + FIRST_SIGN
        bcs text
        cmp #INVERSE_BIT
        bcs send
        unlessBetween 1, FIRST_SIGN - 1, text
        ora #RECORDED_GRAPHICS
        bne send                ; always
text:   and #<~INVERSE_BIT
        jsr asciiOf
        cmp #ASCII_END
        bcc send
keyword:
        lda #'?'
send:   jmp record
.endproc

.proc codeOfKey
        cmp #KEY_NEW_LINE
        bne notNewLine
        lda #NEW_LINE_CODE
notNewLine:
        cmp #KEY_SPACE
        bne done
        lda #SPACE_CODE
done:   rts
.endproc

; Programs expect capitals.
.proc codeOfAnswer
        unlessBetween FIRST_SMALL, FIRST_SMALL + LETTERS - 1, other
        sbc #FIRST_SMALL - FIRST_LETTER - 1     ; C clear
        rts
other:  jmp noteQuoted
.endproc

; A small letter differs from its capital only in looks.
.proc foldCase
        unlessBetween FIRST_SMALL, FIRST_SMALL + LETTERS - 1, done
        stx passed
        jsr isUnused
        ldx passed
        bcc codeOfAnswer
done:   rts
.endproc
