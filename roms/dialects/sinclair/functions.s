; Whole numbers, and the functions on numbers that only this dialect has.

.include "dialects/sinclair/sinclair.inc"

WORD_EXPONENT = 128 + 16        ; of the floats whose whole part just fills 16 bits
RND_FACTOR    = 75

.segment "RODATA"
;                     exponent  sign  mantissa
half:           .byte 128,      0,    $80, $00, $00, $00
pi:             .byte 130,      0,    $C9, $0F, $DA, $A2
halfPi:         .byte 129,      0,    $C9, $0F, $DA, $A2
oneIn65536:     .byte 128 - 15, 0,    $80, $00, $00, $00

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

.proc loadPi
        loadAX pi
        jmp loadConstant
.endproc

; ASN: twice the arctangent of x / (1 + sqrt((1 - x)(1 + x))), which holds at both ends too
; raises:   illegal quantity
.proc arcsine
        jsr pushLeft
        jsr pushLeft
        jsr absolute
        with compareInteger, 1
        and #GREATER
        jne raiseIllegalQuantity
        jsr popLeft
        jsr pushLeft
        with addInteger, 1
        jsr popRight
        jsr pushLeft
        with loadInteger, 1
        jsr subtract
        jsr multiplyStacked
        jsr squareRoot
        with addInteger, 1
        jsr divideStacked
        jsr arctangent
        loadAX 2
        jmp multiplyInteger
.endproc

; ACS
; raises:   illegal quantity
.proc arccosine
        jsr arcsine
        jsr negate
        loadAX halfPi
        jmp addConstant
.endproc

; RND, as the manuals give it: seed = 75 * (seed + 1) mod 65537 - 1, and left = seed / 65536.
; Since 65536 is -1 in that modulus, the product's remainder is its low 16 bits less the rest.
.proc nextRandom
        low = count

        getSystem SYSTEM_SEED
        ldy #RND_FACTOR
        jsr multiplyBytes
        clc
        adc #RND_FACTOR
        sta low
        bcc carried
        iny
carried:
        sty low+1
        getSystem SYSTEM_SEED + 1
        ldy #RND_FACTOR
        jsr multiplyBytes
        clc
        adc low+1
        sta low+1
        bcc summed
        iny
summed: sty address
        lda low
        sec
        sbc address
        sta low
        lda low+1
        sbc #0
        sta low+1
        bcc reduced             ; adding 65537 and taking 1 away leaves these 16 bits as they are
        decrementWord low
reduced:
        fetchAX low
        putSystemWord SYSTEM_SEED
        fetchAX low
        jsr fromUnsigned
        loadAX oneIn65536
        jmp multiplyConstant
.endproc

; RANDOMIZE. For 0 the clock is mixed with the host's seed, since a run from a script always starts at the same time.
; raises:   out of range
.proc randomize
        jsr toWhole
        cpx #0
        bne set
        tay
        bne set
        getSystemWord SYSTEM_FRAMES
        pha
        txa
        eor HOST_SEED+1
        tax
        pla
        eor HOST_SEED
set:    putSystemWord SYSTEM_SEED
        rts
.endproc
