; Points and lines, in the upper window's 256 by 176 pixels from the bottom left.

.include "consoles/spectrum/spectrum.inc"

.segment "BSS"
lineX:          .res 2          ; how far a line goes, signed
lineY:          .res 2

.segment "ZEROPAGE"
penX:           .res 1
penY:           .res 1
pixel:          .res 1          ; its bit in `cell`
stepX:          .res 1          ; 1 or -1
stepY:          .res 1
longer:         .res 1          ; a line's size along each axis
shorter:        .res 1
isSteep:        .res 1
pointsLeft:     .res 1
error:          .res 1

.segment "RODATA"
pixelBits:      .byte $80, $40, $20, $10, $08, $04, $02, $01

.segment "CODE"

; out:      cell and pixel, for x in X and y in A; Y = 0
; raises:   out of range
.proc pointAtPixel
        cmp #PLOT_HEIGHT
        jcs raiseOutOfRange
        eor #$FF
        adc #PLOT_HEIGHT        ; C clear: now from the top
        pha
        txa
        and #GLYPH_SIZE-1
        tay
        lda pixelBits,y
        sta pixel
        txa
        lsr
        lsr
        lsr
        tay
        pla
        pha
        lsr
        lsr
        lsr
        tax
        tya
        jsr pointAtCell
        pla
        and #GLYPH_SIZE-1
        ora cell+1
        sta cell+1
        ldy #0
        rts
.endproc

; POINT
; out:      A = 1 if the pixel at X, A is ink, else 0
; raises:   out of range
.proc readPoint
        jsr pointAtPixel
        lda (cell),y
        and pixel
        beq done
        lda #1
done:   rts
.endproc

; PLOT X, A
; raises:   out of range
.proc plotPoint
        pha
        stx passed
        jsr pointAtPixel
        lda style
        .assert OVER_BIT = 1, error, "a shift must bring it into the carry"
        lsr
        and #INVERSE_BIT >> 1
        tax
        lda (cell),y
        bcs over
        ora pixel
        eor pixel
over:   cpx #0
        bne store
        eor pixel
store:  sta (cell),y
        pla
        putSystem SYSTEM_LAST_POINT + 1
        lda passed
        putSystem SYSTEM_LAST_POINT
        jmp colourCell
.endproc

.proc takePen
        getSystemWord SYSTEM_LAST_POINT
        sta penX
        stx penY
        rts
.endproc

; out:      A = the size of the signed word at lineX + X; stepX + Y = its sign
; raises:   out of range
.proc measure
        lda #1
        sta stepX,y
        lda lineX+1,x
        beq positive
        cmp #$FF
        bne outside
        sta stepX,y
        lda #0
        sbc lineX,x             ; C set by the match
        beq outside
        rts
positive:
        lda lineX,x
        rts
.endproc

.proc outside
        jmp raiseOutOfRange
.endproc

; DRAW lineX, lineY from the last point, which it leaves as it is.
; raises:   out of range
.proc drawLine
        jsr takePen
        ldx #0
        ldy #0
        sty isSteep
        jsr measure
        sta longer
        ldx #lineY - lineX
        ldy #stepY - stepX
        jsr measure
        cmp longer
        bcc sorted
        inc isSteep
        ldx longer
        sta longer
        txa
sorted: sta shorter
        lda longer
        beq done
        sta pointsLeft
        lsr
        sta error

point:  lda error
        clc
        adc shorter
        bcs diagonal
        cmp longer
        bcs diagonal
        sta error
        lda isSteep
        bne rise
        jsr moveAcross
        jmp plot
diagonal:
        sbc longer              ; C set
        sta error
        jsr moveAcross
rise:   lda penY
        clc
        adc stepY
        sta penY
plot:   ldx penX
        lda penY
        jsr plotSlowly
        dec pointsLeft
        bne point
done:   rts
.endproc

; raises:   out of range
.proc moveAcross
        lda penX
        clc
        adc stepX
        sta penX
        ror                     ; inside the screen, only a step of -1 carries
        eor stepX
        bmi outside
        rts
.endproc

; plotPoint, at the period's pace.
.proc plotSlowly
        jsr plotPoint
        spend POINT_TIME
        rts
.endproc
