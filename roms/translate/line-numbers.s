; Reads a line number.

.include "translate/translate.inc"

.segment "CODE"

; Reads digits, with spaces among them. None at all is line 0.
; out:      operand; its high byte is at least that of LINE_NUMBER_LIMIT if the number is too large
.proc scanLineNumber
        .assert <LINE_NUMBER_LIMIT = 0, error, "the high byte must tell"
        digit = count

        lda #0
        sta operand
        sta operand+1
        ldy textIndex
        lda token
test:   eor #'0'
        cmp #10
        bcs other
        ldx operand+1
        cpx #>(LINE_NUMBER_LIMIT / 10)
        bcs tooLarge
        lsr                     ; ten times and a digit is twice (five times and half the digit), and its last bit
        ror digit
        ldx operand
        clc
        adc timesFiveLow,x
        sta operand
        lda timesFiveHigh,x
        ldx operand+1
        adc timesFiveLow,x
        asl digit
        rol operand
        rol
store:  sta operand+1
next:   iny
        beq endless
        lda (text),y
        jmp test
endless:
        dey                     ; more digits than an index can count
        sty operand+1
        lda (text),y
        jmp ended
tooLarge:
        lda #$FF
        bne store               ; always
other:  eor #'0'
        cmp #' '
        beq next
ended:  sty textIndex
        sta token
        rts
.endproc
