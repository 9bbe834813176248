; Reads a line from the keyboard. The display cannot erase, so a character that is taken back is answered with `_`.

.include "consoles/apple1/terminal.inc"

LONGEST_LINE         = 255
LONGEST_MONITOR_LINE = 127

CONTROL_B = 2
CONTROL_D = 4
KEY_BITS  = $7F

.segment "ZEROPAGE"
typed:          .res 2

.segment "BSS"
isPasted:       .res 1
prefixes:       .res 1
forMonitor:     .res 1          ; bit 7
offered:        .res 1          ; how many characters the line began with
lineResult:     .res 1          ; LINE_TYPED, until a character is lost

.segment "CODE"

; Here `_` takes back a character too, and one too many cancels the line.
.proc readMonitorLine
        ldy #0
        lda #$80
        bne editLine            ; always
.endproc

.proc readLine
        ldy #0
        fallInto readRestOfLine
.endproc

.proc readRestOfLine
        lda #0
        fallInto editLine
.endproc

; in:       A = forMonitor; Y = the line's length so far
; out:      A = how the line ended; Y = its length
.proc editLine
        sta forMonitor
        sty offered
        setWord typed, LINE_BUFFER
        .assert LINE_TYPED = 0, error, "it must also clear the prefixes"
        lda #LINE_TYPED
        sta lineResult
        sta prefixes
next:   jsr readKey
        bcc broken
        cmp #' '
        bcc control
        bit prefixes
        bvs forBasic
        jsr printCharacter
        bit forMonitor
        bpl forBasic
        cmp #'_'
        beq takeBack
        cpy #LONGEST_MONITOR_LINE
        beq cancel
forBasic:
        cpy #LONGEST_LINE
        beq lost
        sta (typed),y
        iny
        bne next                ; always
lost:   lda #LINE_TOO_LONG
        sta lineResult
        bne next                ; always
broken: lda #LINE_BROKEN
        rts

control:
        cmp #CARRIAGE_RETURN
        beq entered
        cmp #ESCAPE
        beq cancel
        cmp #CONTROL_D
        beq leave
        cmp #CONTROL_B
        beq pasted
        cmp #BACKSPACE
        bne next
        lda #'_'
        jsr printCharacter
takeBack:
        tya
        beq next
        dey
        jmp next

pasted: ror isPasted            ; C set by the match
        sec
        ror prefixes
        lda offered
        bne leave               ; a pasted line brings its own number
        bit forMonitor
        bpl next
        lda #LINE_FOR_BASIC
        rts
leave:  lda #LINE_LEFT
        bne abandon             ; always
cancel: lda #LINE_CANCELLED
abandon:
        sta lineResult
        lda #0
        sta prefixes
        lda #'\'
        jsr printCharacter
entered:
        lda #0
        sta (typed),y
        bit prefixes
        bvs done
        jsr printNewLine
done:   lda lineResult
        rts
.endproc

; out:      C set and A = the next key; or C clear if the host wants attention
; clobbers: X
.proc readKey
        tya
        tax
        ldy #KEY_STATUS
        clc
wait:   bit attention
        bmi done
        lda (terminal),y
        bmi waiting
        sta HOST_IDLE
        bpl wait                ; always
waiting:
        ldy #KEY_DATA
        lda (terminal),y
        and #KEY_BITS
        sec
done:   pha
        txa
        tay
        pla
        rts
.endproc
