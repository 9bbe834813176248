; The Spectrum's part in what the dialect shares: the routines that sinclair.inc asks of it.

.include "dialects/sinclair/spectrum/spectrum.inc"

STREAM_COUNT = 4
APOSTROPHE   = $27

.segment "RODATA"
streamWindows:  .byte LOWER, LOWER, UPPER, PAPER
beforeData:     .byte 0, ':', TOKEN_THEN, QUOTE, '$', ')'
beforeDataEnd:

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

; LINE and DATA are favourite names. LINE is a keyword only to INPUT and SAVE.
.proc isKeywordHere
        cpx #TOKEN_DATA - FIRST_TOKEN
        beq isDataHere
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

; DATA is a keyword at the start of a statement, and after the name of a file.
; in:       X = TOKEN_DATA - FIRST_TOKEN
; out:      C set if it is one here
; clobbers: A
.proc isDataHere
        lda previousToken
        ldx #beforeDataEnd - beforeData - 1
next:   cmp beforeData,x
        beq done                ; C set
        dex
        bpl next
        clc
done:   ldx #TOKEN_DATA - FIRST_TOKEN
        rts
.endproc
