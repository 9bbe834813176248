; Prints stretches of the program's text.

.include "consoles/console.inc"

.segment "CODE"

.proc printText
        storeAX stringAddress
        sty stringLength
        jmp printString
.endproc

.proc printTextLine
        storeAX stringAddress   ; as printText, which would cost a jump more
        sty stringLength
        jsr printString
        jmp printNewLine
.endproc
