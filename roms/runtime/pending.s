; Takes the string from the text, and sets it aside while another is worked out.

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

; Sets the string aside, where the collector sees it.
; raises:   too complex
.proc pushString
        ldx pendingStrings
        cpx #MOST_PENDING_STRINGS
        jcs raiseTooComplex
        fallInto pushStringAtX
.endproc

; As pushString, but it may take the entry that is kept for the allocator.
; in:       X = pendingStrings
; clobbers: A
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
