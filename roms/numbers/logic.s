; AND, OR and NOT, on the bits of 16-bit two's complement.

.include "numbers/workspace.inc"

; The body of bitwiseAnd and bitwiseOr.
.macro bitwise operation
        unlessIntegers convert
combine:
        lda left+INTEGER
        operation right+INTEGER
        sta left+INTEGER
        lda left+INTEGER+1
        operation right+INTEGER+1
        sta left+INTEGER+1
        rts
convert:
        jsr integerOperands
        jmp combine
.endmacro

.segment "CODE"

; in:       left, right
; out:      left = left AND right, each rounded down
; clobbers: A, X, Y, right, scratch
; raises:   illegal quantity outside -32768 to 32767
.proc bitwiseAnd
        bitwise and
.endproc

; The same for OR.
.proc bitwiseOr
        bitwise ora
.endproc

; in:       left
; out:      left = NOT left, rounded down
; clobbers: A, X, Y, scratch
; raises:   illegal quantity outside -32768 to 32767
.proc bitwiseNot
        jsr toInteger
        lda left+INTEGER
        eor #$FF
        sta left+INTEGER
        lda left+INTEGER+1
        eor #$FF
        sta left+INTEGER+1
        rts
.endproc

; Rounds both operands down to integers.
; in:       left, right
; out:      left, right, perhaps exchanged
; clobbers: A, X, Y, scratch
; raises:   illegal quantity outside -32768 to 32767
.proc integerOperands
        jsr toInteger
        lda right+EXPONENT
        beq done
        ldx left+INTEGER
        ldy left+INTEGER+1
        jsr takeRight
        stx right+INTEGER
        sty right+INTEGER+1
        lda #0
        sta right+EXPONENT
        jmp toInteger
done:   rts
.endproc
