; Numbers as the whole ones that statements want. This dialect rounds them to the nearest.

.include "dialects/sinclair/sinclair.inc"

WORD_EXPONENT = 128 + 16        ; of the floats whose whole part just fills 16 bits

.segment "RODATA"
half:           .byte 128, 0, $80, $00, $00, $00        ; unpacked

.segment "CODE"

; Rounds left to the nearest whole number.
; out:      Z set if it is an integer
.proc toNearest
        lda left+EXPONENT
        beq done
        with addConstant, half
        jsr floor
        lda left+EXPONENT
done:   rts
.endproc

; out:      AX = left, rounded
; raises:   out of range, outside 0 to 65535
.proc toWhole
        jsr toNearest
        bne float
        lda left+INTEGER
        ldx left+INTEGER+1
        bmi outOfRange
        rts
float:  bit left+SIGN
        bmi outOfRange
        cmp #WORD_EXPONENT+1
        bcs outOfRange
        jmp toAddress
.endproc

.proc outOfRange
        jmp raiseOutOfRange
.endproc

; As toWholeByte, for the number last set aside. It takes left's place.
.proc popWholeByte
        jsr popLeft
        fallInto toWholeByte
.endproc

; out:      A = left, rounded
; raises:   out of range, outside 0 to 255
.proc toWholeByte
        jsr toWhole
        cpx #0
        bne outOfRange
        rts
.endproc

; As toWhole, for the number last set aside. It takes left's place.
.proc popWhole
        jsr popLeft
        jmp toWhole
.endproc

; Rounds left into its integer, which is then unsigned: fit to be set aside, but not for arithmetic.
; raises:   out of range
.proc wholeToLeft
        jsr toWhole
        jmp loadInteger
.endproc

; Turns a subscript in left into an index from 0. One beyond any array's reach becomes another such.
; raises:   out of range, bad subscript
.proc toIndex
        jsr toWhole
        sec
        sbc #1
        bcs counted
        cpx #0
        jeq raiseBadSubscript
        dex
counted:
        cpx #0
        bpl fits
        loadAX $7FFF
fits:   jmp loadInteger
.endproc

; Rounds left, from -255 to 255, to the byte A.
; raises:   out of range
.proc toSignedByte
        jsr toNearest
        bne outside
        lda left+INTEGER
        ldx left+INTEGER+1
        beq done
        inx
        bne outside
        tax
        beq outside
done:   rts
outside:
        jmp raiseOutOfRange
.endproc
