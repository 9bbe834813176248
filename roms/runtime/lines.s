; Finds lines without walking the program: an index names the first line in each page of text.

.include "runtime/runtime.inc"

.segment "ZEROPAGE"
position:       .res 2
line:           .res 2
lineNumber:     .res 2

.segment "PAGES"
indexedLow:        .res 256     ; the line's address
indexedHigh:       .res 256
indexedNumberLow:  .res 256
indexedNumberHigh: .res 256

.segment "BSS"
lastIndexed:    .res 1

.segment "CODE"

; Builds the index. Its first entry is always the program's start.
.proc indexLines
        copyWord programStart, line
        ldx #0
add:    lda line
        sta indexedLow,x
        lda line+1
        sta indexedHigh,x
        ldy #LINE_NUMBER
        lda (line),y
        sta indexedNumberLow,x
        iny
        lda (line),y
        sta indexedNumberHigh,x
        stx lastIndexed
samePage:
        jsr followLink
        bcc done
        ldx lastIndexed
        cmp indexedHigh,x
        beq samePage
        ldy #LINE_LINK+1
        lda (line),y
        beq done
        inx
        bne add                 ; always
done:   rts
.endproc

; Moves `line` on to the next one.
; out:      C set and A = line+1; or C clear, with `line` unchanged, if it was the program's end.
;           A link that a POKE has turned backwards ends the program too
.proc followLink
        ldy #LINE_LINK
        lda (line),y
        tax
        lda line
        cmp (line),y
        iny
        lda line+1
        sbc (line),y
        bcs atEnd
        lda (line),y
        stx line
        sta line+1
        sec
        rts
atEnd:  clc
        rts
.endproc

; in:       lineNumber
; out:      line = the first line with that number or a higher one, else the program's end; C set for that number
.proc findLine
        low  = count            ; the entry to start from lies in low..high
        high = count+1

        lda #0
        sta low
        lda lastIndexed
        sta high
        beq walk
halve:  sec                     ; rounds up, so that the range always shrinks
        adc low
        ror
        tax
        lda lineNumber
        cmp indexedNumberLow,x
        lda lineNumber+1
        sbc indexedNumberHigh,x
        bcs notBelow
        dex
        stx high
        txa
        cmp low
        bne halve
        beq walk                ; always
notBelow:
        stx low
        lda high
        cmp low
        bne halve

walk:   ldx low
        lda indexedLow,x
        sta line
        lda indexedHigh,x
test:   sta line+1
        ldy #LINE_NUMBER
        lda (line),y
        cmp lineNumber
        iny
        lda (line),y
        sbc lineNumber+1
        ldy #LINE_LINK+1
        lda (line),y
        beq missing
        bcs reached
        tax
        dey
        lda (line),y
        sta line
        txa
        bne test                ; always
reached:
        ldy #LINE_NUMBER
        lda (line),y
        cmp lineNumber
        bne missing
        iny
        lda (line),y
        cmp lineNumber+1
        bne missing
        rts                     ; C set by the match
missing:
        clc
        rts
.endproc

; out:      position = that of `line`
; clobbers: A, X
.proc positionOfLine
        ldx line+1
        lda line
        sec
        sbc #1
        bcs done
        dex
done:   storeAX position
        rts
.endproc

; out:      C set and lineNumber = that of `line`; or C clear if that is the program's end
; clobbers: A, Y
.proc takeLineNumber
        clc
        ldy #LINE_LINK+1
        lda (line),y
        beq done
        iny
        lda (line),y
        sta lineNumber
        iny
        lda (line),y
        sta lineNumber+1
        sec
done:   rts
.endproc

; out:      lineNumber = that of the line which holds `position`; NO_LINE outside the program
.proc lineAtPosition
        setWord lineNumber, NO_LINE
        lda #1
        offsetByA position, address
        copyWord programStart, line
test:   compareWords address, line
        bcc done
        jsr takeLineNumber
        bcc done
        jsr followLink
        bcs test
done:   rts
.endproc
