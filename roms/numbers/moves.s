; Moves between the operands and the scratch.

.include "numbers/workspace.inc"

.segment "CODE"

; Copies left, with its guard byte, to right.
; clobbers: A
.proc copyLeftToRight
        copyBytes ::UNROUNDED_SIZE, left, right
        rts
.endproc

; Copies left, with its guard byte, to `saved`.
; clobbers: A, Y
.proc saveLeft
        copyByLoop UNROUNDED_SIZE, left, saved
        rts
.endproc

; Copies `saved` back to left.
; clobbers: A, Y
.proc restoreLeft
        copyByLoop UNROUNDED_SIZE, saved, left
        rts
.endproc

; Makes `product` the fraction of left.
; clobbers: A
.proc takeProduct
        copyBytes FRACTION_SIZE, product, left+MANTISSA
        rts
.endproc
