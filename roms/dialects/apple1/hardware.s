; PEEK, POKE and CALL; and the graphics statements, which have no hardware to draw on.

.include "dialects/apple1/integer-basic.inc"

.segment "BSS"
color:          .res 2

.segment "CODE"

.proc peek
        ldy #0
        lda (value),y
        jmp loadByte
.endproc

; in:       firstArgument = the address, left = the byte
.proc poke
        copyWord firstArgument, address
        ldy value+1
        jne raiseIllegalQuantity
        lda value
        sta (address),y
        rts
.endproc

.proc callLeft
        fetchAX value
        jmp callFromBasic
.endproc

.proc setColor
        copyWord value, color
        rts
.endproc

.proc colorToLeft
        fetchAX color
        jmp loadInteger
.endproc

; PLOT x,y
.proc translatePlot
        jsr translateArguments
        jcc failSyntax
        rts
.endproc

; HLIN x,x AT y
.proc translateHlin
        jsr translatePlot
        expect TOKEN_AT
        jmp translateNumber
.endproc
