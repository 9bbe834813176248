; How long a statement took on the period's ROM, worked out from its text when it is translated.
; The weights were fitted to timed runs of whole listings. Printing is charged by the editor, as it happens.

.include "dialects/commodore/commodore.inc"

STATEMENT_CYCLES = 1000
NAME_CYCLES      = 400
SUBSCRIPT_CYCLES = 1700
DIGIT_CYCLES     = 1000
FRACTION_CYCLES  = 4500         ; a digit after the point
NEXT_CYCLES      = 80           ; measured apart, since listings time themselves with empty loops
NEXT_NAME_CYCLES = 240
LINE_CYCLES      = 55           ; each line that a jump passes

; Cycles as the pacer counts them, with those that the video chip took from the processor.
.define UNITS(cycles) (((cycles) * (100 + STOLEN_PERCENT) / 100 + PACE_UNIT / 2) / PACE_UNIT)

.macro tokenCycles value
        .if value = TOKEN_OVER
        weight .set 2600
        .elseif value = TOKEN_RND
        weight .set 2700
        .elseif value = TOKEN_POWER || value = TOKEN_SQR || (value >= TOKEN_LOG && value <= TOKEN_ATN)
        weight .set 26000
        .elseif value = TOKEN_STR
        weight .set 7900
        .elseif value = TOKEN_FN || value = TOKEN_READ || value = TOKEN_VAL
        weight .set 3000        ; for text that is not in this statement
        .elseif value = TOKEN_NOT || (value >= TOKEN_PLUS && value <= TOKEN_MID && value <> TOKEN_EQUAL)
        weight .set 900
        .else
        weight .set 0
        .endif
.endmacro

.segment "RODATA"
tokenUnits:
        .repeat TOKEN_GO - FIRST_TOKEN + 1, index
        tokenCycles FIRST_TOKEN + index
        .word UNITS(weight)
        .endrepeat

.segment "BSS"
cost:           .res 2
digitUnits:     .res 2
brackets:       .res 1          ; a bit for each open one, set if it holds subscripts

.segment "CODE"

; Emits the charge for the statement at textIndex, up to its THEN.
.proc paceStatement
        lda textIndex
        pha
        setWord cost, UNITS(STATEMENT_CYCLES)
        jsr weighStatement
        copyWord cost, operand
        emitOperandCall pace
        pla
        tay
        jmp rereadToken
.endproc

.proc weighStatement
        lda #0
        sta brackets
        beq test                ; always
next:   jsr nextToken
test:   testStatementEnd
        beq done
        tax
        bmi keyword
        cmp #QUOTE
        beq literal
        cmp #'('
        beq open
        cmp #')'
        beq close
        cmp #','
        beq comma
        cmp #'.'
        beq number
        unlessBetween '0', 'Z', next
        cmp #'A'
        bcs variable
        cmp #'9'+1
        bcs next
number: jsr weighNumber
        jmp test
done:   rts

literal:
        jsr readLiteral
        jmp test
variable:
        jsr readName
        loadAX UNITS(NAME_CYCLES)
        jsr charge
        lda token
        cmp #'('
        bne test
        rol brackets            ; C set by the match
comma:  lda brackets
        lsr
        bcc next
        loadAX UNITS(SUBSCRIPT_CYCLES)
        jsr charge
        jmp next
open:   asl brackets
        jmp next
close:  lsr brackets
        jmp next

keyword:
        cmp #TOKEN_REM
        beq done
        cmp #TOKEN_DATA
        beq done
        cmp #TOKEN_NEXT
        beq weighNext
        cmp #TOKEN_THEN
        beq weighJump
        cmp #TOKEN_GOTO
        beq weighJump
        cmp #TOKEN_GOSUB
        beq weighJump
        jsr weighToken
        jmp next
.endproc

.proc weighNext
        jsr nextToken
        testStatementEnd
        bne named
        loadAX UNITS(NEXT_CYCLES)
        jmp charge
named:  loadAX UNITS(NEXT_NAME_CYCLES)
        jmp charge
.endproc

; in:       A = the token
.proc weighToken
        cmp #TOKEN_GO+1
        bcs done
        asl                     ; twice its index, as FIRST_TOKEN is shifted out
        tay
        lda tokenUnits,y
        ldx tokenUnits+1,y
        jmp charge
done:   rts
.endproc

; The period's ROM looked for a later line from here, and for any other from the start. An IF is charged as if
; it jumped: one that goes far is mostly a loop.
.proc weighJump
        jsr nextToken
        unlessBetween '0', '9', weighToken::done
        jsr scanLineNumber
        copyWord operand, lineNumber
        jsr findLine
        copyWord line, address
        compareWords text, address
        lda #0
        ror
        sta count               ; bit 7: every line counts
        copyWord programStart, line
test:   compareWords line, address
        bcs done
        bit count
        bmi passed
        compareWords line, text
        bcc next
passed: loadAX UNITS(LINE_CYCLES)
        jsr charge
next:   jsr followLink
        bcs test
done:   rts
.endproc

; Passes digits and points.
.proc weighNumber
        setWord digitUnits, UNITS(DIGIT_CYCLES)
        lda token
test:   cmp #'.'
        bne digit
        setWord digitUnits, UNITS(FRACTION_CYCLES)
        jmp next
digit:  unlessBetween '0', '9', done
        fetchAX digitUnits
        jsr charge
next:   jsr nextToken
        jmp test
done:   rts
.endproc

; Adds AX to the cost, which stops at the most that the pacer takes.
.proc charge
        clc
        adc cost
        sta cost
        txa
        adc cost+1
        bcc done
        lda #$FF
done:   sta cost+1
        rts
.endproc
