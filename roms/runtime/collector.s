; Recovers the space of dead strings, in time that is linear in the live ones.
;
; The heap has no spare byte, so the marks go in a hidden bitmap, one bit to a byte. Three passes: mark the bytes of
; every descriptor; slide the marked bytes up, noting where each page's lowest one lands; correct every descriptor
; from that note and the marks below it. Slices may overlap their strings freely.
;
; Most strings die young, so the usual collection leaves alone whatever survived the one before.

.include "runtime/runtime.inc"

MARKS_PER_PAGE = 256 / 8
HEAP_PAGES     = (RAM_END + 255) / 256

.segment "PAGES"
marks:          .res HEAP_PAGES * MARKS_PER_PAGE        ; bit 0 is the lowest address
                .align 256
pageMarked:     .res 256        ; not 0 once a page's marks have been cleared for use
pageFloorLow:   .res 256        ; where the page's lowest live byte went
pageFloorHigh:  .res 256

.segment "ZEROPAGE"
descriptor:     .res 2
bodyLength:     .res 1 + LONG_STRINGS   ; of the string being visited
body:           .res 2

.segment "BSS"
visitor:        .res 2
ceiling:        .res 2          ; this collection takes the bodies from stringsStart up to here
survivorsStart: .res 2
pagesAfterCollection: .res 1    ; free after the last full collection
.assert <visitor <> $FF, error, "an indirect jump cannot read across a page"

.segment "TABLES"
bitsSet:                        ; a bit worth 2^n is added once, and taken away 2^n - 1 times
        .repeat 256, value
        .byte value - value/2 - value/4 - value/8 - value/16 - value/32 - value/64 - value/128
        .endrepeat

.segment "RODATA"
fromBit:        .byte $FF, $FE, $FC, $F8, $F0, $E0, $C0, $80
upToBit:        .byte $01, $03, $07, $0F, $1F, $3F, $7F, $FF

.segment "CODE"

; Collects the whole heap.
.proc collectAll
        copyWord memoryTop, survivorsStart
        jsr collectRecent
        fallInto forgetCollections
.endproc

; Takes the heap as it is now for the result of a full collection.
.proc forgetCollections
        copyWord stringsStart, survivorsStart
        sec
        sbc arraysEnd+1
        sta pagesAfterCollection
        rts
.endproc

; Collects the strings made since the last collection.
.proc collectRecent
        copyWord survivorsStart, ceiling
        compareWords stringsStart, ceiling
        bcs done
        lda #0
        ldx stringsStart+1
        dex
unmark: inx
        sta pageMarked,x
        cpx ceiling+1
        bne unmark

        .if ::LONG_STRINGS
        loadAX markLongBody
        .else
        loadAX markBody
        .endif
        jsr visitStrings
        jsr slideBodies
        loadAX relocateBody
        jsr visitStrings
        fetchAX destination
        storeAX stringsStart
        storeAX survivorsStart
done:   rts
.endproc

; Calls the routine at AX for each string that this collection takes, and stores the `body` that it leaves.
; The walk keeps `destination`.
.proc visitStrings
        storeAX visitor
        jsr visitPending
        jsr visitVariables
        copyWord arraysStart, array
test:   compareWords array, arraysEnd
        bcs done
        jsr firstElement
        storeAX descriptor
        jsr isStringAtArray
        php
        jsr nextArray
        plp
        bcc test
        jsr visitElements
        jmp test
done:   rts
.endproc

; out:      C set if the name at `array` is a string's
.proc isStringAtArray
        ldy #0
        lda (array),y
        eor #TYPE_BIT
        iny
        and (array),y
        asl
        rts
.endproc

.proc visitVariables
        copyWord variablesStart, array
test:   compareWords array, variablesEnd
        bcs done
        ldy #1
        lda (array),y
        bpl next
        jsr isStringAtArray
        bcc next
        lda #NAME_SIZE
        offsetByA array, descriptor
        jsr visitDescriptor
next:   advanceWord array, VARIABLE_SIZE
        jmp test
done:   rts
.endproc

; Visits the descriptors from `descriptor` up to `array`.
; cycles:   28 for each old string
.proc visitElements
        ldy #DESCRIPTOR_SIZE-1
test:   lda ceiling+1
        cmp (descriptor),y
        bcs candidate
        lda descriptor          ; C clear
        adc #DESCRIPTOR_SIZE
        sta descriptor
        bcs nextPage
moved:  cmp array
        bne test
        ldx descriptor+1
        cpx array+1
        bne test
        rts
candidate:
        jsr visitDescriptor
        ldy #DESCRIPTOR_SIZE-1
        lda descriptor
        clc
        adc #DESCRIPTOR_SIZE
        sta descriptor
        bcc moved
nextPage:
        inc descriptor+1
        bcs moved               ; always
.endproc

; Makes A, just loaded, the low byte of bodyLength, and branches if the string is empty. Clobbers A.
.macro takeLength ifEmpty
        sta bodyLength
        .if ::LONG_STRINGS
        ora bodyLength+1
        .endif
        beq ifEmpty
.endmacro

.proc visitDescriptor
        .if ::LONG_STRINGS
        ldy #DESCRIPTOR_PAGES
        lda (descriptor),y
        sta bodyLength+1
        .endif
        ldy #0
        lda (descriptor),y
        takeLength done
        .repeat 2, byte
        iny
        lda (descriptor),y
        sta body+byte
        .endrepeat
        jsr visitBody
        ldy #1
        lda body
        sta (descriptor),y
        iny
        lda body+1
        sta (descriptor),y
done:   rts
.endproc

.proc visitPending
        ldx pendingStrings
older:  dex
        bmi done
        .if ::LONG_STRINGS
        lda pendingPages,x
        sta bodyLength+1
        .endif
        lda pendingLength,x
        takeLength older
        lda pendingLow,x
        sta body
        lda pendingHigh,x
        sta body+1
        stx descriptor
        jsr visitBody
        ldx descriptor
        lda body
        sta pendingLow,x
        lda body+1
        sta pendingHigh,x
        jmp older
done:   rts
.endproc

; Calls the visitor if `body` lies in the part of the heap that is being collected.
.proc visitBody
        compareWords body, ceiling
        bcs done
        compareWords body, stringsStart
        bcc done
        jmp (visitor)
done:   rts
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
.proc markLongBody
        lda body+1
        pha
        lda bodyLength
        pha
page:   lda bodyLength+1
        beq rest
        lda #0
        sta bodyLength
        jsr markBody
        inc body+1
        dec bodyLength+1
        jmp page
rest:   pla
        beq marked
        sta bodyLength
        jsr markBody
marked: pla
        sta body+1
        rts
.endproc
.endif

; Marks up to 256 bytes, for which bodyLength is 0.
.proc markBody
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
