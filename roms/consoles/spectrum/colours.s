; INK, PAPER, FLASH, BRIGHT, INVERSE, OVER and BORDER. Each statement starts from the lasting colours, which are
; system variables, and works on a copy.

.include "consoles/spectrum/spectrum.inc"

TRANSPARENT = 8
CONTRAST    = 9
STYLE_BITS  = OVER_BIT | INVERSE_BIT | CONTRAST_INK_BIT | CONTRAST_PAPER_BIT

.segment "STATE": zeropage
attribute:      .res 1
keptBits:       .res 1          ; those that a cell keeps of its own attribute
style:          .res 1

.segment "RODATA"
;                     INK               PAPER               FLASH      BRIGHT      INVERSE      OVER
choices:        .byte 8,                8,                  2,         2,          2,           2
attributeBits:  .byte INK_BITS,         PAPER_BITS,         FLASH_BIT, BRIGHT_BIT, 0,           0
styleBits:      .byte CONTRAST_INK_BIT, CONTRAST_PAPER_BIT, 0,         0,          INVERSE_BIT, OVER_BIT
FIRST_SWITCH = 2
FIRST_STYLE  = 4

; Each colour as both ink and paper
inkAndPaper:
        .repeat 8, colour
        .byte colour * %001001
        .endrepeat

.segment "CODE"

; Gives a variable the bits of A that a mask selects. Clobbers A.
.macro mergeInto variable, mask
        eor variable
        and mask
        eor variable
        sta variable
.endmacro

.proc takeColours
        lda window
        cmp #LOWER
        beq lower
        getSystem SYSTEM_ATTRIBUTE
        sta attribute
        getSystem SYSTEM_KEPT_BITS
        sta keptBits
        getSystem SYSTEM_STYLE
        lsr
        and #STYLE_BITS
        sta style
        rts
lower:  getSystem SYSTEM_LOWER_COLOURS
        sta attribute
        lowerFlag keptBits
        sta style
        rts
.endproc

; The colours that PLOT, DRAW and CIRCLE start from.
.proc takeInkOnly
        jsr useUpper
        lda keptBits
        ora #<~INK_BITS
        sta keptBits
        lda style
        and #<~CONTRAST_PAPER_BIT
        sta style
        rts
.endproc

; Makes the statement's colours last.
.proc keepColours
        lda attribute
        putSystem SYSTEM_ATTRIBUTE
        lda keptBits
        putSystem SYSTEM_KEPT_BITS
        lda style
        asl
        ora style
        putSystem SYSTEM_STYLE
        rts
.endproc

; in:       X = which, from 0 for INK to 5 for OVER; A = its value
; raises:   invalid colour
.proc setColour
        cmp choices,x
        bcs special
        tay
        cpx #FIRST_SWITCH
        bcs switch
        lda inkAndPaper,y
        ldy #0
        beq plain               ; always
switch: tya
        beq plain
        lda #$FF
        tay
plain:  mergeInto attribute, {attributeBits,x}
        lda #0
        beq finish              ; always

special:
        ldy #0
        cpx #FIRST_STYLE
        bcs invalid
        cmp #TRANSPARENT
        beq kept
        cpx #FIRST_SWITCH
        bcs invalid
        cmp #CONTRAST
        bne invalid
        dey
kept:   lda #$FF
finish: mergeInto keptBits, {attributeBits,x}
        tya
        mergeInto style, {styleBits,x}
        rts
invalid:
        jmp raiseInvalidColour
.endproc

; BORDER A. The lower window takes the colour too, with an ink that stands out.
; raises:   invalid colour
.proc setBorder
        cmp #8
        jcs raiseInvalidColour
        tax
        lda inkAndPaper,x
        and #PAPER_BITS
        cpx #4
        bcs light
        ora #INK_BITS
light:  putSystem SYSTEM_LOWER_COLOURS
        txa
        fallInto setBorderOnly
.endproc

; Gives the border colour A, as OUT does.
; clobbers: Y
.proc setBorderOnly
        putPort BORDER_PORT
        rts
.endproc
