; LIST: the way back from tokens to text.

.include "dialects/microsoft/microsoft.inc"

.segment "BSS"
insideQuotes:   .res 1          ; bit 7
lastListed:     .res 2

.segment "CODE"

; LIST [first][-[last]]
.proc translateList
        lda token
        pha                     ; the start of whichever number comes last
        jsr scanLineNumber
        emitOperandCall setFirstListed
        lda token
        cmp #TOKEN_MINUS
        bne ended
        pla
        jsr nextToken
        pha
        jsr scanLineNumber
ended:  jsr expectStatementEnd
        pla
        unlessBetween '0', '9', toTheEnd
        bcc emit                ; always
toTheEnd:
        setWord operand, $FFFF
emit:   emitOperandCall listLines
        jmp endBlock
.endproc

.proc setFirstListed
        storeAX lineNumber
        rts
.endproc

; Lists the lines from lineNumber to AX, and ends the run.
.proc listLines
        storeAX lastListed
        jsr findLine
next:   bit attention
        bmi broken
        jsr takeLineNumber
        bcc done
        compareWords lastListed, lineNumber
        bcc done
        jsr listLine
        jsr followLink
        bcs next
done:   jmp finishCommand
broken: setWord position, DIRECT_LINE
        jmp attendAt
.endproc

; in:       line, lineNumber
.proc listLine
        jsr printNewLine
        fetchAX lineNumber
        jsr printUnsigned
        lda #' '
        jsr printCharacter
        lda #LINE_TEXT
        offsetByA line, text
        ldy #0
        sty insideQuotes
next:   lda (text),y
        beq done
        jsr listCharacter
        iny
        bne next
done:   rts
.endproc

; in:       A = the character at text + Y
; clobbers: A, X
.proc listCharacter
        cmp #QUOTE
        beq quote
        bit insideQuotes
        bmi plain
        tax
        bmi keyword
        cmp #':'
        bne plain
        iny
        lda (text),y
        dey
        cmp #ELSE_VALUE
        beq done                ; that colon was never typed
        txa
plain:  jmp printCharacter

quote:  lda insideQuotes
        eor #$80
        sta insideQuotes
        lda #QUOTE
        bne plain               ; always

keyword:
        lda initials-FIRST_TOKEN,x
        bne spelt
        txa
        bne plain               ; always
spelt:  sty textIndex
        txa
        tay
        lda spellingsLow-FIRST_TOKEN,y
        ldx spellingsHigh-FIRST_TOKEN,y
        jsr printMessage
        ldy textIndex
done:   rts
.endproc
