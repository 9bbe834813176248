; The Spectrum's part in what the dialect shares: the routines that sinclair.inc asks of it.

.include "dialects/sinclair/spectrum/spectrum.inc"

STREAM_COUNT = 4
APOSTROPHE   = $27

.segment "RODATA"
streamWindows:  .byte LOWER, LOWER, UPPER, PAPER

.segment "CODE"

; A colour, or #stream.
.proc translateOwnItem
        lda token
        cmp #'#'
        jne translateColourItem
        jsr nextToken
        jsr translateNumber
        emitCall useStream
        sec
        rts
.endproc

; raises:   invalid stream
.proc useStream
        jsr toWholeByte
        cmp #STREAM_COUNT
        jcs raiseInvalidStream
        tay
        ldx streamWindows,y
        jmp useWindow
.endproc

.proc printReport
        lda reportCode
        jsr printCharacter
        lda #' '
        jsr printCharacter
        fetchAX reportWords
        jsr printMessage
        print ", "
        fetchAX reportLine
        jsr printUnsigned
        lda #':'
        jsr printCharacter
        lda reportStatement
        ldx #0
        jmp printUnsigned
.endproc

.proc beginCommand
        jcs clearScreen
        jmp countRowsFromHere
.endproc

.proc afterClear
        jsr restoreData
        jmp clearScreen
.endproc

.proc afterNew
        jsr restoreData
        jmp startConsole
.endproc

.proc afterReport
        lowerFlag parameters+1
        jsr forgetControls
        jmp silence
.endproc

afterEdit   = restoreData
beginPrint  = useUpper
beginAnswer = countRowsFromHere

; An apostrophe starts a new line.
.proc translateOwnSeparator
        cmp #APOSTROPHE
        clc
        bne done
        emitCall printNewLine
        sec
done:   rts
.endproc

; LINE is a favourite name, and a keyword only to INPUT and SAVE.
.proc isKeywordHere
        cpx #TOKEN_LINE - FIRST_TOKEN
        bne yes
        lda statementToken
        cmp #TOKEN_INPUT
        beq yes
        cmp #TOKEN_SAVE
        beq yes
        clc
        rts
yes:    sec
        rts
.endproc
