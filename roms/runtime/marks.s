; The collector's three passes, over a hidden bitmap with one bit to a byte, since the heap has no byte to spare.
;
; Mark the bytes of every body; slide the marked bytes up, noting where each page's lowest one lands; correct every
; address from that note and the marks below it. Slices may overlap their strings freely.

.include "runtime/collector.inc"

MARKS_PER_PAGE = 256 / 8
HEAP_PAGES     = (RAM_END + 255) / 256

.segment "PAGES"
marks:          .res HEAP_PAGES * MARKS_PER_PAGE        ; bit 0 is the lowest address
                .align 256
pageMarked:     .res 256        ; not 0 once a page's marks have been cleared for use
pageFloorLow:   .res 256        ; where the page's lowest live byte went
pageFloorHigh:  .res 256

.segment "TABLES"
bitsSet:                        ; a bit worth 2^n is added once, and taken away 2^n - 1 times
        .repeat 256, value
        .byte value - value/2 - value/4 - value/8 - value/16 - value/32 - value/64 - value/128
        .endrepeat

.segment "RODATA"
fromBit:        .byte $FF, $FE, $FC, $F8, $F0, $E0, $C0, $80
upToBit:        .byte $01, $03, $07, $0F, $1F, $3F, $7F, $FF

.segment "CODE"

.proc forgetMarks
        lda #0
        ldx stringsStart+1
        dex
page:   inx
        sta pageMarked,x
        cpx ceiling+1
        bne page
        rts
.endproc

; near = the marks of page X
; clobbers: A
.proc pointAtMarks
        .assert <marks = 0, error, "the marks must start a page"
        lda #0
        sta near
        txa
        .repeat 3
        lsr
        ror near
        .endrepeat
        adc #>marks             ; C clear: only zeros were shifted out
        sta near+1
        rts
.endproc

; As pointAtMarks, and clears them if this collection has not yet used them.
; clobbers: A, Y
.proc prepareMarks
        jsr pointAtMarks
        lda pageMarked,x
        bne done
        inc pageMarked,x
        ldy #MARKS_PER_PAGE-1
clear:  sta (near),y
        dey
        bpl clear
done:   rts
.endproc

; Y = which byte of its page's marks holds the first of `body`, X = which bit. Clobbers A.
.macro locateFirstMark
        lda body
        lsr
        lsr
        lsr
        tay
        lda body
        and #7
        tax
.endmacro

.if LONG_STRINGS
.proc markBody
        lda body+1
        pha
        lda bodyLength
        pha
page:   lda bodyLength+1
        beq rest
        lda #0
        sta bodyLength
        jsr markBytes
        inc body+1
        dec bodyLength+1
        jmp page
rest:   pla
        beq marked
        sta bodyLength
        jsr markBytes
marked: pla
        sta body+1
        rts
.endproc
.else
markBody = markBytes
.endif

; markBody for up to 256 bytes, for which bodyLength is 0.
.proc markBytes
        further = count         ; bytes of marks after the first
        lastBit = count+1

        dec bodyLength          ; now the last byte's offset
        ldx body+1
        lda body
        clc
        adc bodyLength
        bcc onePage
        inx
        jsr prepareMarks
        dex
onePage:
        jsr prepareMarks
        locateFirstMark
        clc
        adc bodyLength
        sta lastBit
        ror
        lsr
        lsr
        sta further
        lda fromBit,x
        ldx further
        beq last
whole:  ora (near),y
        sta (near),y
        iny
        lda #$FF
        dex
        bne whole
last:   pha
        lda lastBit
        and #7
        tax
        pla
        and upToBit,x
        ora (near),y
        sta (near),y
        rts
.endproc

; Packs the marked bytes against the ceiling.
; out:      destination = the lowest of them
.proc slideBodies
        copyWord ceiling, destination
        sta source+1
page:   ldx source+1
        lda pageMarked,x
        beq lower
        jsr slidePage
        ldx source+1
        lda destination
        sta pageFloorLow,x
        lda destination+1
        sta pageFloorHigh,x
lower:  dec source+1
        cpx stringsStart+1
        bne page
        rts
.endproc

; in:       X and source+1 = the page
.proc slidePage
        group     = count       ; of eight bytes
        remaining = count+1     ; its marks, the highest first

        jsr pointAtMarks
        ldy #MARKS_PER_PAGE-1
test:   lda (near),y
        bne live
lower:  dey
        bpl test
        rts
live:   sta remaining
        sty group
        tya
        asl
        asl
        asl
        ora #7
        tax
        ldy #0
byte:   asl remaining
        bcc dead
        lda destination
        bne borrowed
        dec destination+1
borrowed:
        dec destination
        stx source
        lda (source),y
        sta (destination),y
dead:   dex
        lda remaining
        bne byte
        ldy group
        bpl lower               ; always
.endproc

; body = its page's floor, plus the live bytes below it in that page
.proc relocateBody
        below = count

        ldx body+1
        jsr pointAtMarks
        locateFirstMark
        lda fromBit,x
        eor #$FF
        and (near),y
        tax
        lda bitsSet,x
        clc                     ; and it stays clear: the sum is under 256
        dey
        bmi counted
group:  sta below
        lda (near),y
        tax
        lda bitsSet,x
        adc below
        dey
        bpl group
counted:
        ldx body+1
        adc pageFloorLow,x
        sta body
        lda pageFloorHigh,x
        adc #0
        sta body+1
        rts
.endproc
