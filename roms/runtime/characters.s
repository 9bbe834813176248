; Takes strings apart, and converts between characters and their codes. A slice copies nothing.

.include "runtime/runtime.inc"

.segment "CODE"

; LEN: left = the string's length
.proc lengthOfString
        lda stringLength
        jmp loadByte
.endproc

; ASC: left = the code of the string's first character
; raises:   illegal quantity, if there is none
.proc codeOfString
        lda stringLength
        jeq raiseIllegalQuantity
        ldy #0
        lda (stringAddress),y
        jmp loadByte
.endproc

; CHR$: the string = the character whose code is left
; raises:   illegal quantity, out of memory
.proc stringOfCode
        jsr toByte
        fallInto characterString
.endproc

; The string = the character A, in a fresh body
; raises:   out of memory
.proc characterString
        pha
        lda #0
        sta stringLength        ; the old one need not survive a collection
        lda #1
        jsr newString
        copyWord stringsStart, stringAddress
        inc stringLength
        pla
        ldy #0
        sta (stringAddress),y
        rts
.endproc

; LEFT$: the string = at most the first `left` characters of the one last set aside
; raises:   illegal quantity
.proc keepFront
        jsr toByte
        tay
        jsr popString
        cpy stringLength
        bcs done
        sty stringLength
done:   rts
.endproc

; RIGHT$: the string = at most the last `left` characters of the one last set aside
; raises:   illegal quantity
.proc keepBack
        jsr toByte
        sta count
        jsr popString
        lda stringLength
        sec
        sbc count
        bcc done
        offsetByA stringAddress, stringAddress
        lda count
        sta stringLength
done:   rts
.endproc

; For MID$: makes the string last set aside start at its character number `left`, counted from 1.
; raises:   illegal quantity
.proc dropFront
        jsr toByte
        sec
        sbc #1
        jcc raiseIllegalQuantity
        sta count
        ldx pendingStrings
        lda pendingLength-1,x
        sbc count               ; C set from above
        bcs remains
        lda #0
remains:
        sta pendingLength-1,x
        lda pendingLow-1,x
        clc
        adc count
        sta pendingLow-1,x
        bcc done
        inc pendingHigh-1,x
done:   rts
.endproc
