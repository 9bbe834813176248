; String variables, their rows and their slices.
;
; A variable's descriptor is followed by its number of dimensions, 0 until DIM. A dimensioned string has one body:
; each size in two bytes, then all the characters, with the last subscript varying fastest.

.include "dialects/sinclair/sinclair.inc"

STRING_DIMENSIONS = DESCRIPTOR_PAGES + 1

.segment "BSS"
subscripts:     .res 1
first:          .res 2          ; of a slice, from 1
last:           .res 2

.segment "CODE"

; The string = the whole body of the variable at AX
; out:      dimensions
; clobbers: A, Y, address
.proc openString
        jsr loadString
        ldy #STRING_DIMENSIONS
        lda (address),y
        sta dimensions
        rts
.endproc

; The opened string, with no subscripts.
.proc wholeString
        ldy #0
        fallInto pickRow
.endproc

; Narrows the opened string to one row. It keeps left.
; in:       Y = how many subscripts are set aside
; raises:   bad subscript
.proc pickRow
        sty subscripts
        lda dimensions
        bne dimensioned
        tya
        bne bad
        rts
bad:    jmp raiseBadSubscript

dimensioned:
        iny
        cpy dimensions
        bne bad
        lda valueTop
        clc
        adc subscripts
        sta valueTop
        tax
        ldy #0
        sty count               ; the rows before the one wanted, in the end its offset
        sty count+1
size:   lda (stringAddress),y
        sta factor
        sta stringLength
        iny
        lda (stringAddress),y
        sta factor+1
        sta stringLength+1
        iny
        jsr multiplyCount
        dec subscripts
        bmi found
        dex
        lda stackedLow,x
        sec
        sbc #1
        sta first
        lda stackedHigh,x
        sbc #0
        sta first+1
        compareWords first, stringLength
        bcs bad
        addWords count, first, count
        jmp size
found:  tya
        offsetByA count, count
        addWords stringAddress, count, stringAddress
        rts
.endproc

; Narrows the opened string to a row, or to a character of one.
; in:       Y = how many subscripts are set aside; left = the last
; raises:   bad subscript, out of range
.proc pickLast
        iny
        iny
        cpy dimensions
        beq row
        dey
        dey
        jsr pickRow
        jsr pushString
        jmp sliceOne
row:    jsr wholeToLeft
        jsr pushLeft
        ldy dimensions
        dey
        jmp pickRow
.endproc

; Each of these makes the string a part of the one last set aside.
; raises:   bad subscript, out of range

; (left)
.proc sliceOne
        jsr toWhole
        storeAX first
        storeAX last
        jsr popString
        jmp slice
.endproc

; (left TO )
.proc sliceToEnd
        jsr toWhole
        storeAX first
        jsr popString
        copyWord stringLength, last
        jmp slice
.endproc

; (the number last set aside TO left)
.proc sliceTo
        jsr toWhole
        storeAX last
        jsr popWhole
        storeAX first
        jsr popString
        fallInto slice
.endproc

.proc slice
        compareWords last, first
        jcc emptyString
        compareWords stringLength, last
        bcc bad
        lda first
        ora first+1
        beq bad
        decrementWord first
        subtractWords last, first, stringLength
        addWords stringAddress, first, stringAddress
        rts
bad:    jmp raiseBadSubscript
.endproc

; Gives the variable at AX the string, which nothing else owns. A dimensioned one keeps its length.
; raises:   bad subscript
.proc storeString
        storeAX target
        ldy #STRING_DIMENSIONS
        lda (target),y
        jeq describeAtTarget
        pushWord stringLength
        pushWord stringAddress
        fetchAX target
        jsr openString
        jsr wholeString
        jsr pushString
        pullWord stringAddress
        pullWord stringLength
        jmp fillSlice
.endproc

; DIM of a string, which replaces any other of its name.
; in:       AX = the name, Y = the number of dimensions; the last size in left, the others set aside
; raises:   bad subscript, out of memory
.proc dimensionString
        storeAX name
        sty dimensions
        jsr pushLeft
        jsr measureString
        jsr findOrMakeVariable
        jcc raiseOutOfMemory
        storeAX target
        jsr emptyString
        ldy #STRING_DIMENSIONS
        sta (target),y
        jsr describeAtTarget
        fetchAX last
        jsr newBody

        fetchAX last
        storeAX stringLength
        storeAX count
        fetchAX stringsStart
        storeAX stringAddress
        storeAX destination
        lda #SPACE_CODE
        jsr fillMemory
        lda dimensions
        ldy #STRING_DIMENSIONS
        sta (target),y
        asl
        tay
size:   ldx valueTop
        inc valueTop
        dey
        lda stackedHigh,x
        sta (stringAddress),y
        lda stackedLow,x
        dey
        sta (stringAddress),y
        bne size
        jmp describeAtTarget
.endproc

; out:      last = the size of the body that dimensionString is asked for
; raises:   bad subscript, out of memory
.proc measureString
        setWord count, 1
        ldx valueTop
        ldy dimensions
size:   lda stackedLow,x
        sta factor
        lda stackedHigh,x
        sta factor+1
        ora factor
        jeq raiseBadSubscript
        jsr multiplyCount
        bcs tooLarge
        inx
        dey
        bne size
        lda dimensions
        asl
        offsetByA count, last
        bcs tooLarge
        rts
tooLarge:
        jmp raiseOutOfMemory
.endproc
