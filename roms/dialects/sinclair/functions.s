; PI, ASN and ACS.

.include "dialects/sinclair/sinclair.inc"

.segment "RODATA"
; Unpacked: exponent, sign, mantissa
pi:             .byte 130, 0, $C9, $0F, $DA, $A2
halfPi:         .byte 129, 0, $C9, $0F, $DA, $A2

.segment "CODE"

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
