; The operands, and the scratch that all arithmetic shares.

.include "numbers/workspace.inc"

.segment "ZEROPAGE"
left:           .res UNROUNDED_SIZE
right:          .res UNROUNDED_SIZE
product:        .res FRACTION_SIZE      ; or a quotient, high byte first
lows:           .res MANTISSA_SIZE      ; the halves of the byte products in one row of a multiplication
highs:          .res MANTISSA_SIZE
counter:        .res 1                  ; of the innermost loop that has no register to spare
wideStart:      .res 1                  ; the part of `wide` in use: its first index,
wideEnd:        .res 1                  ; and the one after its last

.segment "NEAR": zeropage
sumLow:         .res 2                  ; into the tables of squares, offset by the multiplier
sumHigh:        .res 2
differenceLow:  .res 2
differenceHigh: .res 2

.segment "BSS"
wide:           .res WIDE_SIZE          ; a long fixed-point number, high byte first
saved:          .res UNROUNDED_SIZE     ; a function's argument, while it needs left for something else

.segment "CODE"

; Sets left to 0, with a fraction of 0 too.
; clobbers: A
.proc setZero
        lda #0
        sta left+MANTISSA+2
        sta left+MANTISSA+3
        sta left+GUARD
        fallInto setByte
.endproc

; in:       A
; out:      left = A, from 0 to 255
; clobbers: A
.proc setByte
        sta left+INTEGER
        lda #0
        sta left+INTEGER+1
        sta left+EXPONENT
        rts
.endproc

; Sets left to 1.
; clobbers: A
.proc setOne
        lda #1
        bne setByte             ; always
.endproc
