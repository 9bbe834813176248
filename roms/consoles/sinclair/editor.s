; The line editor, in the lower window.
;
; The buffer has a gap at the cursor: the text before it starts at LINE_BUFFER, and the text after it ends at
; LINE_BUFFER_END. The line is drawn only when no key waits, so a paste costs no drawing.

.include "consoles/sinclair/editor.inc"

.segment "STATE": zeropage
before:         .res 2          ; the gap's first byte
after:          .res 2          ; the first byte behind it

.segment "ZEROPAGE"
fault:          .res 2

.segment "BSS"
answering:      .res 1          ; flags: the line is for INPUT,
quoted:         .res 1          ;   is shown in quotes,
pasted:         .res 1          ;   came from a listing,
overflowed:     .res 1          ;   has lost codes for want of room,
disposable:     .res 1          ;   was refused, and gives way to whatever is typed next
marker:         .res 1          ; the cursor's letter

.macro forEachEditingKey row
        row KEY_LEFT,   moveLeft
        row KEY_RIGHT,  moveRight
        row KEY_DELETE, rubOut
        row KEY_PASTE,  beginPaste
.endmacro

.segment "RODATA"
        dispatchTables forEachEditingKey, editingKeys, editorsLow, editorsHigh

leavingKeys:    .byte KEY_UP, KEY_DOWN, KEY_EDIT        ; in the order of LINE_UP, LINE_DOWN and LINE_RECALL

.segment "CODE"

; clobbers: A
.proc emptyLine
        setWord before, LINE_BUFFER
        setWord after, LINE_BUFFER_END
        lowerFlag pasted
        sta overflowed
        fallInto forgetFault
.endproc

.proc forgetFault
        lowerFlag disposable
        lda #CURSOR_LETTER
        sta marker
        rts
.endproc

; Puts the cursor at AX in the line just entered, as a question.
; in:       C set if the next code typed is to start a new line
.proc markFault
        ror disposable
        lsr pasted
        storeAX fault
back:   compareWords fault, before
        bcs there
        jsr moveLeft
        jmp back
there:  lda #FAULT_LETTER
        sta marker
        rts
.endproc

; Takes keys until one is not the editor's to act on.
; out:      A = a LINE_ constant
.proc editLine
next:   bit KEYBOARD_STATUS
        bmi wait
        jsr redraw
wait:   jsr awaitKey
        bcs broken
        lda KEYBOARD_DATA
        cmp #KEY_RETURN
        beq entered
        bit pasted              ; a listing's strings may hold the editing keys' codes
        bpl typed
        jsr typeCode
        jmp next
typed:  ldx #LINE_RECALL - LINE_UP
leaves: cmp leavingKeys,x
        beq leave
        dex
        bpl leaves
        jsr actOnKey
        jmp next
leave:  txa
        adc #LINE_UP - 1        ; C set by the match
        rts
broken: lda #LINE_BROKEN
        rts

entered:
        jsr dropRefusedLine
toEnd:  jsr moveRight
        bcc toEnd
        jsr recordNewLine
        lda #LINE_TYPED
        bit overflowed
        bpl done
        lda #LINE_TOO_LONG
done:   rts
.endproc

; in:       A = a key
.proc actOnKey
        ldx #editorsLow - editingKeys - 1
test:   cmp editingKeys,x
        beq editing
        dex
        bpl test
        bmi typeCode            ; always
editing:
        lda editorsHigh,x
        pha
        lda editorsLow,x
        pha
        jmp forgetFault
.endproc

; in:       A = a key that stands for a code
.proc typeCode
        pha
        jsr dropRefusedLine
        pla
        jsr codeOfKey
        bit answering
        bpl insert
        jsr codeOfAnswer
insert: jmp insertCode
.endproc

.proc dropRefusedLine
        bit disposable
        jpl forgetFault
        jmp emptyLine
.endproc

.proc beginPaste
        jsr emptyLine
        raiseFlag pasted
        rts
.endproc

; Puts the code A before the cursor.
; clobbers: A
.proc insertCode
        keepingXY insert
insert: tax
        compareWords before, after
        bcs full
        txa
        ldy #0
        sta (before),y
        incrementWord before
        cmp #SPACE_CODE
        bne noted
        dey
noted:  sty afterSpace
        jmp recordCode
full:   raiseFlag overflowed
        rts
.endproc

.proc rubOut
        compareWithConstant before, LINE_BUFFER + 1
        bcc done
        decrementWord before
        lda #BACKSPACE
        jsr record
        lda #' '
        jsr record
        lda #BACKSPACE
        jsr record
done:   rts
.endproc

.proc moveLeft
        compareWithConstant before, LINE_BUFFER + 1
        bcc done
        decrementWord before
        decrementWord after
        ldy #0
        lda (before),y
        sta (after),y
done:   rts
.endproc

; out:      C set if the cursor was at the end already
.proc moveRight
        compareWithConstant after, LINE_BUFFER_END
        bcs done
        ldy #0
        lda (after),y
        sta (before),y
        incrementWord before
        incrementWord after
done:   rts
.endproc
