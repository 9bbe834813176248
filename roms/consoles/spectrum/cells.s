; The screen as 32 by 24 cells, each of eight bytes of pixels a page apart, and an attribute.

.include "consoles/spectrum/spectrum.inc"

THIRD_BITS = %00011000          ; of a row's number, and of the high byte of its pixels

.segment "ZEROPAGE"
cell:           .res 2
other:          .res 2          ; a glyph, an attribute or a second row
shape:          .res GLYPH_SIZE
lastRow:        .res 1
inversion:      .res 1          ; 0, or all ones

.segment "RODATA"
blockHalves:    .byte $00, $0F, $F0, $FF

.segment "CODE"

; out:      cell = the top pixels of row X, column A
; clobbers: A
.proc pointAtCell
        sta cell
        txa
        .repeat 5
        asl
        .endrepeat
        ora cell
        sta cell
        txa
        and #THIRD_BITS
        ora #>PIXELS
        sta cell+1
        rts
.endproc

; Turns the high byte of an address of pixels, in A, into that of their attribute.
.macro toAttributePage
        and #THIRD_BITS
        lsr
        lsr
        lsr
        ora #>ATTRIBUTES
.endmacro

; out:      A = the attribute of `cell`, `other` its address, Y = 0
.proc readAttribute
        lda cell
        sta other
        lda cell+1
        toAttributePage
        sta other+1
        ldy #0
        lda (other),y
        rts
.endproc

; Gives `cell` the statement's colours.
; clobbers: A, Y
.proc colourCell
        jsr readAttribute
        eor attribute
        and keptBits
        eor attribute
        bit style
        .assert CONTRAST_PAPER_BIT = $40, error, "BIT must find it"
        bvc paperChosen
        and #<~PAPER_BITS
        sta (other),y
        and #%100               ; a light ink
        bne darkPaper
        lda #PAPER_BITS
        bne addPaper            ; always
darkPaper:
        lda #0
addPaper:
        ora (other),y
paperChosen:
        sta (other),y
        lda style
        and #CONTRAST_INK_BIT
        beq done
        lda (other),y
        ora #INK_BITS
        sta (other),y
        and #%100 << 3          ; a light paper
        beq done
        lda (other),y
        eor #INK_BITS
        sta (other),y
done:   rts
.endproc

.proc drawCode
        jsr fetchShape
        ldx row
        lda column
        jsr pointAtCell
        jsr colourCell
        ldx #0
        lda style
        and #INVERSE_BIT
        beq inverted
        dex
inverted:
        stx inversion
        lda style
        .assert OVER_BIT = 1, error, "a shift must bring it into the carry"
        lsr
        ldx #<-GLYPH_SIZE
        ldy #0
next:   lda shape+GLYPH_SIZE,x  ; the index wraps round the zero page
        eor inversion
        bcc store
        eor (cell),y
store:  sta (cell),y
        inc cell+1
        inx
        bne next
        rts
.endproc

; shape = the pixels of the code A
.proc fetchShape
        cmp #FIRST_BLOCK
        bcc character
        cmp #FIRST_USER_GRAPHIC
        bcc block
        sbc #FIRST_USER_GRAPHIC ; C set
        ldy #<SYSTEM_USER_GRAPHICS
        bne glyph               ; always
character:
        ldy #<SYSTEM_FONT
glyph:  jsr pointAtGlyph
        ldy #GLYPH_SIZE-1
copy:   lda (other),y
        sta shape,y
        dey
        bpl copy
        rts

block:  ldx #0
half:   pha
        and #%11
        tay
        lda blockHalves,y
        .repeat 4, offset
        sta shape+offset,x
        .endrepeat
        pla
        lsr
        lsr
        cpx #0
        bne done
        ldx #GLYPH_SIZE/2
        bne half                ; always
done:   rts
.endproc

; other = glyph A of the set that the system variable Y points at
; clobbers: A, Y
.proc pointAtGlyph
        sta other
        lda #0
        .repeat 3
        asl other
        rol
        .endrepeat
        sta other+1
        lda (systemVariables),y
        adc other               ; C clear: only zeros were shifted out
        sta other
        iny
        lda (systemVariables),y
        adc other+1
        sta other+1
        rts
.endproc

; SCREEN$
; out:      C set and A = the character that `cell` shows, plain or inverse, if it is one of the font's
.proc readCharacter
        ldx #0
        ldy #0
fetch:  lda (cell),y
        sta shape,x
        inc cell+1
        inx
        cpx #GLYPH_SIZE
        bne fetch

        ldx #' '
try:    txa
        ldy #<SYSTEM_FONT
        jsr pointAtGlyph
        ldy #GLYPH_SIZE-1
        lda (other),y
        eor shape,y
        sta inversion
        beq rest
        cmp #$FF
        bne differs
rest:   lda (other),y
        eor shape,y
        cmp inversion
        bne differs
        dey
        bpl rest
        txa
        rts                     ; C set by the match
differs:
        inx
        bpl try
        clc
        rts
.endproc

.proc scrollRows
        sty lastRow
next:   cpx lastRow
        bcs last
        inx
        lda #0
        jsr pointAtCell
        copyWord cell, other
        dex
        lda #0
        jsr pointAtCell
pixels: jsr copyLine
        inc other+1
        inc cell+1
        lda cell+1
        and #GLYPH_SIZE-1
        bne pixels
        dec cell+1
        dec other+1
        lda cell+1
        toAttributePage
        sta cell+1
        lda other+1
        toAttributePage
        sta other+1
        jsr copyLine
        inx
        bne next                ; always
last:   ldy lastRow
        fallInto clearRows
.endproc

; Each row gets the lasting colours of its window.
.proc clearRows
        sty lastRow
next:   lda #0
        jsr pointAtCell
pixels: lda #0
        jsr fillLine
        inc cell+1
        lda cell+1
        and #GLYPH_SIZE-1
        bne pixels
        dec cell+1
        lda cell+1
        toAttributePage
        sta cell+1
        ldy #<SYSTEM_ATTRIBUTE
        cpx lowerTop
        bcc colour
        ldy #<SYSTEM_LOWER_COLOURS
colour: lda (systemVariables),y
        jsr fillLine
        cpx lastRow
        inx
        bcc next
        rts
.endproc

; Copies a row's width of bytes from `other` to `cell`.
; clobbers: A, Y
.proc copyLine
        ldy #COLUMNS-1
next:   .repeat 4
        lda (other),y
        sta (cell),y
        dey
        .endrepeat
        bpl next
        rts
.endproc

; Fills a row's width of bytes at `cell` with A.
; clobbers: Y
.proc fillLine
        ldy #COLUMNS-1
next:   .repeat 4
        sta (cell),y
        dey
        .endrepeat
        bpl next
        rts
.endproc
