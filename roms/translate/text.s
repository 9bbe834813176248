; Reads tokenised text, in which spaces mean nothing.

.include "translate/translate.inc"

.segment "ZEROPAGE"
text:           .res 2
textIndex:      .res 1
textEnd:        .res 1          ; the index that no scan may reach
token:          .res 1

.segment "CODE"

; Starts reading at `position`.
; out:      A = token
.proc seekPosition
        copyWord position, text
        ldy #$FF
        sty textEnd
        iny
        fallInto rereadToken
.endproc

; Goes on reading at index Y.
; out:      A = token
; clobbers: Y
.proc rereadToken
        dey
        sty textIndex
        jmp nextToken
.endproc

; Passes the token A, or fails.
; out:      A = token
; clobbers: Y
.proc expectToken
        cmp token
        jne failSyntax
        fallInto nextToken
.endproc

; out:      A = token, the next one
; clobbers: Y
; cycles:   32, with the call
.proc nextToken
        ldy textIndex
space:  iny
        lda (text),y
        cmp #' '
        beq space
        sty textIndex
        sta token
        rts
.endproc

; out:      operand = the position of `token`
; clobbers: A
.proc positionToOperand
        lda textIndex
        offsetByA text, operand
        rts
.endproc
