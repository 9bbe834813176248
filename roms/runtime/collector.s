; Recovers the space of dead strings, in time that is linear in the live ones.
;
; Most strings die young, so the usual collection leaves alone whatever survived the one before.

.include "runtime/collector.inc"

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
        jsr forgetMarks
        loadAX markBody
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
