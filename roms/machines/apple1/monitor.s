; The monitor: examines memory, stores into it and runs it, all in hex.

.include "machines/apple1/apple1.inc"

BYTES_IN_A_ROW = 8

.segment "STATE": zeropage
examined:       .res 2          ; the address last examined
storeAt:        .res 2

.segment "ZEROPAGE"
command:        .res 2          ; the line being obeyed
commandIndex:   .res 1
number:         .res 2
mark:           .res 1          ; the `.` or `:` that governs the next number, or 0

.segment "RODATA"
hexDigits:      .byte "0123456789ABCDEF"

.segment "CODE"

.proc restartMonitor
        lda #'\'
        jsr showCharacter
        fallInto enterMonitor
.endproc

; Takes lines of commands. It does not return.
.proc enterMonitor
        jsr printNewLine
prompt: emptyStack
        lda #0
        sta attention
        jsr announcePrompt
        jsr readMonitorLine
        cmp #LINE_BROKEN
        beq restartMonitor
        cmp #LINE_FOR_BASIC
        jeq enterBasic
        cmp #LINE_TYPED
        bne prompt
        fallInto obeyLine
.endproc

.proc obeyLine
        setWord command, LINE_BUFFER
        ldy #0
        sty mark
item:   lda (command),y
        beq enterMonitor
        cmp #' '
        beq passed
        cmp #'R'
        beq run
        cmp #'.'
        beq marked
        cmp #':'
        beq marked
        jsr readNumber
        bcc restartMonitor
        sty commandIndex
        jsr useNumber
        ldy commandIndex
        bne item                ; always
marked: sta mark
passed: iny
        bne item                ; always
run:    fetchAX examined
        jmp runFromMonitor
.endproc

; in:       command + Y
; out:      C set, number = its last four digits and Y past them; or C clear if there is no digit
.proc readNumber
        jsr digitValue
        bcc done
        stx number
        lda #0
        sta number+1
next:   iny
        jsr digitValue
        bcc ended
        txa
        ldx #4
shift:  asl number
        rol number+1
        dex
        bne shift
        ora number
        sta number
        jmp next
ended:  sec
done:   rts
.endproc

; out:      C set and X = the value of the character at command + Y, if it is a hex digit
.proc digitValue
        lda (command),y
        ldx #15
test:   cmp hexDigits,x
        beq done                ; C set by the match
        dex
        bpl test
        clc
done:   rts
.endproc

.proc useNumber
        lda mark
        beq examineNumber
        cmp #'.'
        beq examineUpToNumber
        fallInto storeByte
.endproc

; The monitor's own return addresses are spared: a dump that covered them would jam the machine again at each Reset.
.proc storeByte
        lda storeAt+1
        cmp #>CALL_SITE
        bne store
        tsx
        cpx storeAt
        bcc passed
store:  ldy #0
        lda number
        sta (storeAt),y
passed: advanceWord storeAt, 1
        rts
.endproc

.proc examineNumber
        copyWord number, examined
        jsr openRow
        jmp showExamined
.endproc

.proc examineUpToNumber
        lda #0
        sta mark
next:   compareWords examined, number
        bcs done
        bit attention
        bmi done
        advanceWord examined, 1
        lda examined
        and #BYTES_IN_A_ROW-1
        bne inRow
        jsr openRow
inRow:  jsr showExamined
        jmp next
done:   rts
.endproc

.proc openRow
        jsr printNewLine
        lda examined+1
        jsr showByte
        lda examined
        jsr showByte
        lda #':'
        jmp showCharacter
.endproc

; Shows the byte at `examined`, and makes it the next to be stored into.
.proc showExamined
        copyWord examined, storeAt
        lda #' '
        jsr showCharacter
        ldy #0
        lda (examined),y
        fallInto showByte
.endproc

.proc showByte
        pha
        .repeat 4
        lsr
        .endrepeat
        jsr showDigit
        pla
        fallInto showDigit
.endproc

.proc showDigit
        and #$0F
        cmp #10
        bcc decimal
        adc #'A' - 10 - '0' - 1 ; C set
decimal:
        adc #'0'                ; C clear either way
        jmp showCharacter
.endproc
