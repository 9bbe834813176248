; Circles, a point at a time and in whole numbers.

.include "consoles/spectrum/spectrum.inc"

.segment "BSS"
radius:         .res 1

.segment "ZEROPAGE"
centreX:        .res 1
centreY:        .res 1
error:          .res 2
across:         .res 1          ; from a circle's centre to a point in its first quarter
upwards:        .res 1

.segment "CODE"

; Plots the point at an offset from the centre. Each operator is adc or sbc.
.macro plotOffset operatorX, offsetX, operatorY, offsetY
        offsetOrFail centreX, operatorX, offsetX
        tax
        offsetOrFail centreY, operatorY, offsetY
        jsr plotSlowly
.endmacro

.macro offsetOrFail centre, operator, offset
        lda centre
        .if .xmatch(operator, adc)
        clc
        adc offset
        bcs tooLarge
        .else
        sec
        sbc offset
        bcc tooLarge
        .endif
.endmacro

; The point at `across` and `upwards`, and the same a quarter, a half and three quarters of a turn on.
; raises:   out of range
.proc plotFour
        plotOffset adc, across, adc, upwards
        plotOffset sbc, upwards, adc, across
        plotOffset sbc, across, sbc, upwards
        plotOffset adc, upwards, sbc, across
        rts
tooLarge:
        jmp raiseOutOfRange
.endproc

; CIRCLE X, A, radius. It plots each point once, as OVER needs, and leaves the last point on its right.
; `error` is across^2 + upwards^2 - radius^2. Of the steps up, inwards or both, it takes the one that leaves least.
; raises:   out of range
.proc drawCircle
        ldy radius
        jeq plotPoint
        stx centreX
        sta centreY
        sty across
        lda #0
        sta upwards
        sta error
        sta error+1

point:  jsr plotFour            ; which leaves no radius above 87, so that twice an offset fits a byte
        jsr stepUp
        jsr stepIn
        bit error+1
        bmi inside
        lda error+1             ; outside: not going up would take away 2 * upwards - 1
        bne onlyIn
        lda error
        cmp upwards
        bcc stepped
onlyIn: jsr undoStepUp
        jmp stepped
inside: lda error               ; not going in would add 2 * across + 1
        clc
        adc across
        bcs stepped
        jsr undoStepIn
stepped:
        lda across
        bne point

        lda centreX
        clc
        adc radius
        ldx centreY
        putSystemWord SYSTEM_LAST_POINT
        rts
.endproc

.proc stepUp
        lda upwards
        inc upwards
        fallInto addOdd
.endproc

; error = error + 2 * A + 1, which is what a square gains from A to the next number
.proc addOdd
        sec
        rol
        offsetByA error, error
        rts
.endproc

.proc undoStepIn
        lda across
        inc across
        bne addOdd              ; always
.endproc

.proc undoStepUp
        dec upwards
        lda upwards
        jmp subtractOdd
.endproc

.proc stepIn
        dec across
        lda across
        fallInto subtractOdd
.endproc

; error = error - (2 * A + 1)
.proc subtractOdd
        asl
        eor #$FF                ; C clear
        adc error
        sta error
        bcs done
        dec error+1
done:   rts
.endproc
