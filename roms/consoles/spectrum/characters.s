; The Spectrum's character codes, which are ASCII with controls below and graphics and keywords above.

.include "consoles/spectrum/spectrum.inc"

CAPS_LOCK_BIT  = 8

.segment "CODE"

; Outside strings, a control code and its operands count as spaces.
.proc asciiOf
        cmp #' '
        bcs visible
        lda #' '
visible:
        unlessBetween FIRST_BLOCK, FIRST_KEYWORD - 1, done
        lda #'?'
done:   rts
.endproc

.proc isPlainText
        cmp #BACKSLASH
        beq other
        cmp #FIRST_BLOCK        ; which looks like a space
        beq other
        unlessBetween ' ', FIRST_USER_GRAPHIC - 1, other
        sec
        rts
other:  clc
        rts
.endproc

.proc recordCode
        cmp #' '
        jcs record
        rts
.endproc

.proc codeOfKey
        cmp #KEY_NEW_LINE
        bne note
        lda #CARRIAGE_RETURN
note:   sty passed
        putSystem SYSTEM_LAST_KEY
        ldy passed
        rts
.endproc

.proc codeOfAnswer
        unlessBetween 'a', 'z', done
        sty passed
        pha
        getSystem SYSTEM_CAPS_LOCK
        and #CAPS_LOCK_BIT
        cmp #1
        pla
        ldy passed
        bcc done
        and #<~LOWER_CASE_BIT
        jmp codeOfKey
done:   rts
.endproc

; The Spectrum's codes are ASCII already, and its picture is always on.
.proc leaveAsItIs
        rts
.endproc
codeOfAscii = leaveAsItIs
foldCase    = leaveAsItIs
noteQuoted  = leaveAsItIs
showDisplay = leaveAsItIs
restDisplay = leaveAsItIs
