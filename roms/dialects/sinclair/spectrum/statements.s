; The statements that the Spectrum has in its own way, and its part in those that are shared.

.include "dialects/sinclair/spectrum/spectrum.inc"

STREAM_COUNT = 4

.segment "RODATA"
streamWindows:  .byte LOWER, LOWER, UPPER, PAPER

.segment "CODE"

; INPUT items. One that starts with a letter or LINE asks, and any other prints.
.proc translateInput
        emitCall beginInput
        with translateItems, translateInputItem
        emitCall endInput
        jmp emitDetourAfterWait
.endproc

.proc translateInputItem
        lda token
        jsr isLetter
        jcs translateQuotedAnswer
        cmp #TOKEN_LINE
        jne translateItem
        jsr nextToken
        with translateAnswer, askString
        bit targetKind
        jpl failMismatch
        rts
.endproc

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

; CLEAR [top]
; in:       AX = the position to go on from
; raises:   bad RAMTOP
.proc clearBelow
        storeAX position
        jsr testLeft
        beq clear
        jsr toWhole
        jsr isUsableTop
        jcc raiseBadRamTop
        fetchAX address
        putSystemWord SYSTEM_RAM_TOP
clear:  jsr clearAll
        jsr afterClear
        jsr flushCache
        jmp resumeAt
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

; PAUSE frames
.proc pause
        jsr testLeft
        jeq waitForKey
        jsr toWhole
        jmp waitFrames
.endproc

; BIN digits
.proc translateBin
        value = count

        lda #0
        sta value
        sta value+1
        lda token
next:   unlessBetween '0', '1', ended
        lsr
        rol value
        rol value+1
        bcs tooLarge
        jsr nextToken
        jsr settleText
        jmp next
ended:  fetchAX value
        jsr fromUnsigned
        jmp literalFromLeft
tooLarge:
        endBlockWith raiseOverflow
.endproc

; USR string, for a user graphic, or USR number
.proc translateUsr
        jsr translateArgument
        bit kind
        bmi graphic
        jsr emitLoad
        emitLastCall raiseNoZ80
graphic:
        lda #KIND_NUMBER
        sta kind
        emitLastCall addressOfGraphic
.endproc

; left = the address of the user graphic that the string names, by its letter or by itself
; raises:   illegal quantity
.proc addressOfGraphic
        ldx stringLength
        dex
        txa
        ora stringLength+1
        bne invalid
        tay
        lda (stringAddress),y
        ldx #FIRST_USER_GRAPHIC
        jsr isLetter
        bcc counted
        ora #LOWER_CASE_BIT
        ldx #'a'
counted:
        stx count
        sec
        sbc count
        cmp #USER_GRAPHIC_COUNT
        bcs invalid
        asl
        asl
        asl
        sta count
        getSystemWord SYSTEM_USER_GRAPHICS
        adc count               ; C clear: only zeros were shifted out
        bcc known
        inx
known:  jmp fromUnsigned
invalid:
        jmp raiseIllegalQuantity
.endproc

; VAL$
.proc stringOfText
        lda #$80
        jsr evaluateString
        jcs raiseFailure
        jmp copyString
.endproc
