; DRAW with an angle: a chain of equal chords, each turned a little further than the one before.

.include "dialects/sinclair/spectrum/spectrum.inc"

MOST_CHORDS = 252

; The working, in the machine map like any variable
END_X     = FIGURES
END_Y     = END_X + PACKED_SIZE
CHORD_X   = END_Y + PACKED_SIZE
CHORD_Y   = CHORD_X + PACKED_SIZE
PEN_X     = CHORD_Y + PACKED_SIZE
PEN_Y     = PEN_X + PACKED_SIZE
ANGLE     = PEN_Y + PACKED_SIZE
TURN      = ANGLE + PACKED_SIZE         ; from one chord to the next
HALF_SINE = TURN + PACKED_SIZE          ; of half the angle
COSINE    = HALF_SINE + PACKED_SIZE
SINE      = COSINE + PACKED_SIZE

.segment "BSS"
chordsLeft:     .res 1

.segment "CODE"

; in:       left = the angle, after x and y were set aside
; raises:   out of range
.proc drawArc
        STRAIGHT_EXPONENT = 128 - 16    ; a sine below this is taken for 0

        with storeNumber, ANGLE
        with multiplyConstant, half
        jsr sine
        with storeNumber, HALF_SINE
        lda left+EXPONENT
        pha
        jsr popLeft
        with storeNumber, CHORD_Y
        ldy #<SYSTEM_LAST_POINT + 1
        jsr addLastPoint
        with storeNumber, END_Y
        with subtractVariable, CHORD_Y
        with storeNumber, PEN_Y
        jsr popLeft
        with storeNumber, CHORD_X
        ldy #<SYSTEM_LAST_POINT
        jsr addLastPoint
        with storeNumber, END_X
        with subtractVariable, CHORD_X
        with storeNumber, PEN_X
        pla
        beq integer
        cmp #STRAIGHT_EXPONENT
        bcc last
        bcs curved              ; always
integer:
        with loadVariable, HALF_SINE
        jsr testLeft
        beq last

curved: jsr planChords
next:   dec chordsLeft
        beq last
        with loadVariable, PEN_X
        with addVariable, CHORD_X
        with storeNumber, PEN_X
        jsr pushLeft
        with loadVariable, PEN_Y
        with addVariable, CHORD_Y
        with storeNumber, PEN_Y
        jsr drawTo
        jsr turnChord
        jmp next

last:   with loadVariable, END_X
        jsr pushLeft
        with loadVariable, END_Y
        fallInto drawTo
.endproc

; Draws from the last point to the number last set aside, left.
.proc drawTo
        jsr loadLine
        .repeat 2, axis
        getSystem SYSTEM_LAST_POINT + axis
        eor #$FF
        sec
        adc lineX + 2 * axis
        sta lineX + 2 * axis
        lda lineX + 2 * axis + 1
        sbc #0
        sta lineX + 2 * axis + 1
        .endrepeat
        spend CHORD_TIME
        jmp drawLine
.endproc

; left = left + the system variable Y
.proc addLastPoint
        lda (systemVariables),y
        ldx #0
        jmp addInteger
.endproc

; Turns the whole way from end to end into the first chord, and sets the turn for the others.
.proc planChords
        jsr countChords
        sta chordsLeft
        with loadVariable, ANGLE
        lda chordsLeft
        ldx #0
        jsr divideInteger
        with storeNumber, TURN
        with subtractVariable, ANGLE
        with multiplyConstant, half
        jsr setTurn

        with loadVariable, TURN         ; a chord's length is in proportion to the sine of half its angle
        with multiplyConstant, half
        jsr sine
        with divideVariable, HALF_SINE
        jsr pushLeft
        with multiplyVariable, COSINE
        with storeNumber, COSINE
        jsr popLeft
        with multiplyVariable, SINE
        with storeNumber, SINE
        jsr turnChord
        with loadVariable, TURN
        fallInto setTurn
.endproc

; Makes turnChord turn by the angle left.
.proc setTurn
        jsr pushLeft
        jsr cosine
        with storeNumber, COSINE
        jsr popLeft
        jsr sine
        loadAX SINE
        jmp storeNumber
.endproc

; A chord strays from its arc by diameter * turn^2 / 16, so angle * sqrt(diameter) / 2 of them stay within a
; quarter of a pixel.
; out:      A = how many
.proc countChords
        with loadVariable, CHORD_X
        jsr absolute
        jsr pushLeft
        with loadVariable, CHORD_Y
        jsr absolute
        jsr addStacked
        with divideVariable, HALF_SINE
        jsr absolute
        jsr squareRoot
        with multiplyVariable, ANGLE
        jsr absolute
        with multiplyConstant, half
        with addInteger, 2
        with compareInteger, MOST_CHORDS
        and #GREATER
        jeq toWholeByte
        lda #MOST_CHORDS
        rts
.endproc

.proc turnChord
        with loadVariable, CHORD_X
        with multiplyVariable, COSINE
        jsr pushLeft
        with loadVariable, CHORD_Y
        with multiplyVariable, SINE
        jsr subtractStacked
        jsr pushLeft
        with loadVariable, CHORD_X
        with multiplyVariable, SINE
        jsr pushLeft
        with loadVariable, CHORD_Y
        with multiplyVariable, COSINE
        jsr addStacked
        with storeNumber, CHORD_Y
        jsr popLeft
        loadAX CHORD_X
        jmp storeNumber
.endproc
