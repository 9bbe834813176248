; Period speed: each statement starts by charging the time that the old ROM took over its tokens.

.include "dialects/sinclair/sinclair.inc"

STATEMENT_TIME = 1000           ; in microseconds
PLAIN_TIME     = 250            ; for a token or character with no time of its own
PAGE_TIME      = 600            ; a jump searched the program from its start: this much for each 256 bytes

.segment "CODE"

; operand = operand + AX, or the most that it can hold
.proc addTime
        clc
        adc operand
        sta operand
        txa
        adc operand+1
        bcc fits
        lda #$FF
fits:   sta operand+1
        rts
.endproc

.macro endsTheCharge keyword
        cmp #keyword
        beq ended
.endmacro

; Emits the charge for the statement at `text`.
.proc emitPace
        bit checking
        bmi done
        setWord operand, PACE_TIME(STATEMENT_TIME)
        jsr addSearch
        copyWord text, cursor
next:   jsr passToken
        tax
        beq ended
        cmp #':'
        beq ended
        cmp #TOKEN_THEN
        beq ended
        forEachUnrunKeyword endsTheCharge
        jsr addToken
        jmp next
ended:  emitLastOperandCall charge
done:   rts
.endproc

; in:       X = a token or a character
.proc addToken
        txa
        ldy #0
test:   cmp tokenTimes,y
        beq found
        iny
        iny
        iny
        ldx tokenTimes,y
        bne test
        loadAX PACE_TIME(PLAIN_TIME)
        jmp addTime
found:  lda tokenTimes+1,y
        ldx tokenTimes+2,y
        jmp addTime
.endproc

; Most jumps land near where they start, so the statement's own place stands for its target's.
.proc addSearch
        lda token
        cmp #TOKEN_GOTO
        beq jumps
        cmp #TOKEN_GOSUB
        beq jumps
        cmp #TOKEN_NEXT
        beq jumps
        cmp #TOKEN_RETURN
        bne done
jumps:  lda text+1
        clc                     ; one less, since the program starts late in a page
        sbc programStart+1
        bcc done
        ldy #PACE_TIME(PAGE_TIME)
        jsr multiplyBytes
        pha
        tya
        tax
        pla
        jmp addTime
done:   rts
.endproc
