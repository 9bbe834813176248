; Prints the numbers in the ROM's own messages.

.include "dialects/microsoft/microsoft.inc"

.segment "CODE"

; Prints AX, from 0 to 65535, with no spaces.
.proc printUnsigned
        jsr fromUnsigned
        jsr formatNumber
        dex
        ldy #0
next:   iny                     ; past the sign's place
        lda numberText,y
        jsr printCharacter
        dex
        bne next
        rts
.endproc

; Prints " IN " and the number of the line that holds `position`, unless that was typed at the prompt.
; out:      lineNumber, as lineAtPosition leaves it
.proc printLineSuffix
        jsr lineAtPosition
        lda lineNumber
        and lineNumber+1
        cmp #$FF
        bne inProgram
        rts
inProgram:
        print " IN "
        fetchAX lineNumber
        jmp printUnsigned
.endproc
