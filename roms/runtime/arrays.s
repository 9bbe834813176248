; Finds and makes arrays.

.include "runtime/runtime.inc"

INTEGER_SIZE = 2

.segment "ZEROPAGE"
array:          .res 2
dimensions:     .res 1

.segment "BSS"
factor:         .res 2
partial:        .res 2

.segment "CODE"

; in:       name
; out:      C set and `array`, if it exists
.proc findArray
        copyWord arraysStart, array
test:   compareWords array, arraysEnd
        bcs missing
        ldy #0
        lda (array),y
        cmp name
        bne other
        iny
        lda (array),y
        cmp name+1
        beq done                ; C set by the match
other:  jsr nextArray
        jmp test
missing:
        clc
done:   rts
.endproc

; Moves `array` on to the one behind it.
.proc nextArray
        ldy #ARRAY_SIZE
        clc
        lda (array),y
        adc array
        tax
        iny
        lda (array),y
        adc array+1
        stx array
        sta array+1
        rts
.endproc

; out:      AX = the address of the first element of `array`
.proc firstElement
        ldy #ARRAY_DIMENSIONS
        lda (array),y
        asl
        adc #ARRAY_EXTENTS      ; C clear: there are under 126 dimensions
        ldx array+1
        adc array
        bcc done
        inx
done:   rts
.endproc

; out:      A = the size of an element of the array called `name`
; clobbers: A
.proc elementSize
        lda #PACKED_SIZE
        bit name+1
        bpl done
        lda #DESCRIPTOR_SIZE
        bit name
        bpl done
        lda #INTEGER_SIZE
done:   rts
.endproc

; in:       name, dimensions; the bounds, which it takes off the stack
; out:      array, zeroed
; raises:   out of memory
.proc makeArray
        jsr measureArray
        jsr makeRoom
        jcc raiseOutOfMemory
        fetchAX arraysEnd
        storeAX array
        storeAX destination
        addWords arraysEnd, wanted, arraysEnd
        copyWord wanted, count
        jsr zeroMemory

        ldy #0
        .repeat 2, byte
        lda name+byte
        sta (array),y
        iny
        .endrepeat
        .repeat 2, byte
        lda wanted+byte
        sta (array),y
        iny
        .endrepeat
        lda dimensions
        sta (array),y
        sta count
extent: ldx valueTop
        inc valueTop
        jsr extentOfBound
        .repeat 2, byte
        iny
        lda factor+1-byte
        sta (array),y
        .endrepeat
        dec count
        bne extent
        rts
.endproc

; out:      wanted = the size of the array that makeArray is asked for
; raises:   out of memory, from 64 KB
.proc measureArray
        jsr elementSize
        sta count
        lda #0
        sta count+1
        ldx valueTop
        ldy dimensions
extent: jsr extentOfBound
        jsr multiplyCount
        bcs tooLarge
        inx
        dey
        bne extent
        lda dimensions
        asl
        adc #ARRAY_EXTENTS      ; C clear, as in firstElement
        offsetByA count, wanted
        bcs tooLarge
        rts
tooLarge:
        jmp raiseOutOfMemory
.endproc

; out:      factor = one more than the stacked bound X
; clobbers: A
.proc extentOfBound
        clc
        lda stackedLow,x
        adc #1
        sta factor
        lda stackedHigh,x
        adc #0
        sta factor+1
        rts
.endproc

; count = count * factor
; out:      C set if that is over 16 bits
; clobbers: A, factor
.proc multiplyCount
        lda #0
        sta partial
        sta partial+1
nextBit:
        lsr factor+1
        ror factor
        bcc added
        addWords partial, count, partial
        bcs done
added:  lda factor
        ora factor+1
        beq finished
        asl count
        rol count+1
        bcc nextBit
done:   rts
finished:
        copyWord partial, count
        clc
        rts
.endproc
