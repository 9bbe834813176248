; Reads a decimal number: digits with at most one point, then perhaps E, a sign and
; digits. Any part may be missing, and spaces mean nothing.

.include "translate/translate.inc"
.include "numbers/decimal.inc"

HUGE_EXPONENT = $1000          ; stands for any that is larger

.segment "BSS"
scanIndex:      .res 1          ; a place in the text to come back to

.segment "CODE"

; As scanNumber, but a + or - may come first.
.proc scanSignedNumber
        jsr peekInNumber
        cmp #'-'
        beq negative
        cmp #'+'
        bne scanNumber
        iny
        bne scanNumber          ; always
negative:
        iny
        jsr scanNumber
        bcs done
        sty scanIndex
        jsr negate
        ldy scanIndex
        clc
done:   rts
.endproc

; Reads an unsigned number. Most are small and whole, so that is tried first.
; in:       text, Y = where to start; textEnd = the first index that must not be read
; out:      left; Y = the first character not used that is no space; C set on overflow
; clobbers: A, X, right, the arithmetic's scratch
.proc scanNumber
        sty scanIndex
        jsr scanSmallWhole
        bcs startAgain
        cmp #'.'
        beq startAgain
        and #<~LOWER_CASE_BIT
        cmp #'E'
        beq startAgain
        clc
        rts
startAgain:
        ldy scanIndex
        fallInto scanDecimal
.endproc

; As scanNumber, for any number.
.proc scanDecimal
        jsr beginDigits
wholePart:
        jsr takeDigit
        bcs wholeDone
        jsr appendWholeDigit
        jmp wholePart
wholeDone:
        cmp #'.'
        bne digitsDone
        iny
fraction:
        jsr takeDigit
        bcs digitsDone
        jsr appendFractionDigit
        jmp fraction
digitsDone:
        and #<~LOWER_CASE_BIT
        cmp #'E'
        bne convert
        iny
        jsr scanExponent
convert:
        sty scanIndex
        jsr fromDigits
        ldy scanIndex
        rts
.endproc

; Reads what follows an E, and adds it to decimalExponent.
; in:       Y
; out:      Y = the first character not used that is no space
; clobbers: A, X, left, right
.proc scanExponent
        jsr peekInNumber
        cmp #'-'
        beq negative
        cmp #STORED_MINUS
        beq negative
        cmp #'+'
        beq positive
        cmp #STORED_PLUS
        bne unsigned
positive:
        iny
unsigned:
        jsr scanExponentSize
        clc
        lda decimalExponent
        adc left+INTEGER
        sta decimalExponent
        txa
        adc decimalExponent+1
        sta decimalExponent+1
        rts
negative:
        iny
        jsr scanExponentSize
        stx left+INTEGER+1
        sec
        lda decimalExponent
        sbc left+INTEGER
        sta decimalExponent
        lda decimalExponent+1
        sbc left+INTEGER+1
        sta decimalExponent+1
        rts
.endproc

; Reads an exponent's digits, however many.
; in:       Y
; out:      the low byte of left's integer, and X as its high byte; Y = the first other character that is no space
; clobbers: A, left, right
.proc scanExponentSize
        jsr scanSmallWhole
        bcs skipDigits
        ldx left+INTEGER+1
        cpx #>HUGE_EXPONENT
        bcs huge
        rts
skipDigits:
        jsr takeDigit
        bcc skipDigits
huge:   ldx #>HUGE_EXPONENT
        rts
.endproc

; Reads digits as an integer.
; in:       Y
; out:      left; Y and A = the first other character that is no space, 0 at the end;
;           or C set, part of the way, if the number is over 32767
; clobbers: X, right
.proc scanSmallWhole
        value = left+INTEGER
        digit = right+INTEGER

        lda #0
        sta left+EXPONENT
        sta value
        sta value+1
        dey
next:   iny
        cpy textEnd
        bcs atEnd
        lda (text),y
        eor #'0'
        cmp #10
        bcs notDigit
        sta digit
        lda value+1
        bne overByte
        lda value
        cmp #256 / 10
        bcs overByte
        asl a
        asl a
        adc value
        asl a
        adc digit
        sta value
        bcc next                ; always

overByte:
        ldx value+1
        cpx #>(32767 / 10) + 1
        bcs done
        lda value
        .repeat 2
        asl a
        rol value+1
        .endrepeat
        adc value               ; C clear, here and below: ten times the value fits
        sta value
        txa
        adc value+1
        asl value
        rol a
        tax
        lda value
        adc digit
        sta value
        txa
        adc #0
        sta value+1
        bpl next
        sec
        rts

notDigit:
        eor #'0'
        cmp #' '
        beq next
        clc
done:   rts
atEnd:  lda #0
        clc
        rts
.endproc

; Takes the next character if it is a digit.
; in:       Y
; out:      C clear, A = the digit's value, Y past it; or C set, A = the character, Y at it
.proc takeDigit
        jsr peekInNumber
        eor #'0'
        cmp #10
        bcs notDigit
        iny
        rts
notDigit:
        eor #'0'
        rts
.endproc

; Skips spaces.
; in:       Y
; out:      Y and A = the next other character, 0 at the end
.proc peekInNumber
next:   cpy textEnd
        bcs atEnd
        lda (text),y
        cmp #' '
        bne done
        iny
        bne next                ; always
atEnd:  lda #0
done:   rts
.endproc
