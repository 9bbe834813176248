; Moves the string to and from descriptors, and sets it aside while another is worked out.

.include "runtime/runtime.inc"

; The last entry is for the allocator, which keeps the string there while it collects.
.segment "BSS"
pendingLength:  .res MOST_PENDING_STRINGS + 1
pendingLow:     .res MOST_PENDING_STRINGS + 1
pendingHigh:    .res MOST_PENDING_STRINGS + 1
.if LONG_STRINGS
pendingPages:   .res MOST_PENDING_STRINGS + 1
.endif

.segment "CODE"

; The string = the Y characters at AX
.proc loadText
        storeAX stringAddress
        sty stringLength
        .if ::LONG_STRINGS
        ldy #0
        sty stringLength+1
        .endif
        rts
.endproc

; The string = the descriptor at AX
.proc loadString
        storeAX address
        ldy #0
        lda (address),y
        sta stringLength
        .repeat 2, byte
        iny
        lda (address),y
        sta stringAddress+byte
        .endrepeat
        .if ::LONG_STRINGS
        iny
        lda (address),y
        sta stringLength+1
        .endif
        rts
.endproc

; Makes the descriptor at `target` the string's.
; clobbers: A, Y
.proc describeAtTarget
        ldy #0
        lda stringLength
        sta (target),y
        .repeat 2, byte
        iny
        lda stringAddress+byte
        sta (target),y
        .endrepeat
        .if ::LONG_STRINGS
        iny
        lda stringLength+1
        sta (target),y
        .endif
        rts
.endproc

; Sets the string aside, where the collector sees it.
; raises:   too complex
.proc pushString
        ldx pendingStrings
        cpx #MOST_PENDING_STRINGS
        jcs raiseTooComplex
        fallInto pushStringAtX
.endproc

.proc pushStringAtX
        lda stringLength
        sta pendingLength,x
        lda stringAddress
        sta pendingLow,x
        lda stringAddress+1
        sta pendingHigh,x
        .if ::LONG_STRINGS
        lda stringLength+1
        sta pendingPages,x
        .endif
        inc pendingStrings
        rts
.endproc

; The string = the one last set aside
; clobbers: A, X
.proc popString
        dec pendingStrings
        ldx pendingStrings
        lda pendingLength,x
        sta stringLength
        lda pendingLow,x
        sta stringAddress
        lda pendingHigh,x
        sta stringAddress+1
        .if ::LONG_STRINGS
        lda pendingPages,x
        sta stringLength+1
        .endif
        rts
.endproc
