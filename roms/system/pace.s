; Period speed. A slower clock would not do: our gain differs from one statement to the next, and timers, sound and
; machine code must keep true time. So the ROM says how long its work once took, and rests for what is left of that.

.include "system/interrupts.inc"

.segment "CODE"

.proc pace
        bit paced
        bmi holdFor
        rts
.endproc

; Break cuts the rest short.
.proc holdFor
        sta PACER_CHARGE
        stx PACER_CHARGE+1
test:   bit attention
        bmi done
        bit PACER_EARLY
        bpl done
        sta PACER_REST
        bmi test                ; always
done:   rts
.endproc
