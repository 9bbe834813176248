; Strings, each in the room that DIM gave it. "The string" is a part of one of them, or of the program's text.

.include "dialects/apple1/integer-basic.inc"

.segment "ZEROPAGE"
kept:           .res 1          ; how many of the target's characters an assignment keeps

.segment "CODE"

; stringAddress = the character whose position, from 1, is A in the string variable at `address`. Clobbers A.
.macro pointAtCharacter
        .assert FIRST_CHARACTER = 2, error, "the carry must make up the offset"
        sec
        adc address
        sta stringAddress
        lda address+1
        adc #0
        sta stringAddress+1
.endmacro

; Branches unless left is a position in the string variable at AX. Leaves AX in `address`, its length in A,
; and Y = STRING_LENGTH.
.macro checkPosition otherwise
        storeAX address
        lda value+1
        bne otherwise
        lda value
        beq otherwise
        ldy #STRING_LENGTH
        lda (address),y
        cmp value
        bcc otherwise
.endmacro

; The string = the variable at AX
.proc loadWhole
        storeAX address
        ldy #STRING_LENGTH
        lda (address),y
        sta stringLength
        lda #1
        pointAtCharacter
        rts
.endproc

; The string = character number left of the variable at AX
.proc loadCharacter
        checkPosition badPosition
        .assert STRING_LENGTH = 1, error, "Y must serve as the length"
        sty stringLength
        lda value
        pointAtCharacter
        rts
.endproc

; The string = the variable at AX, from character number left to its end
.proc loadTail
        checkPosition badPosition
        bcs loadUpTo            ; always
.endproc

; The string = characters left to right of the variable at AX
.proc loadSlice
        checkPosition badPosition
        ldx second+1
        bne badPosition
        cmp second
        bcc badPosition
        lda second
        fallInto loadUpTo
.endproc

; in:       address, left = the first position, A = the last
.proc loadUpTo
        dec value
        sec
        sbc value
        bcc badPosition
        sta stringLength
        inc value
        lda value
        pointAtCharacter
        rts
.endproc

.proc badPosition
        jmp raiseBadPosition
.endproc

; LEN: left = the string's length
.proc lengthToLeft
        lda stringLength
        jmp loadByte
.endproc

; out:      A = EQUAL if the string last set aside is the same as the string, else LESS
.proc compareTexts
        dec pendingStrings
        ldx pendingStrings
        ldy pendingLength,x
        cpy stringLength
        bne differ
        tya
        beq same
        lda pendingLow,x
        sta source
        lda pendingHigh,x
        sta source+1
next:   dey
        lda (source),y
        cmp (stringAddress),y
        bne differ
        tya
        bne next
same:   lda #EQUAL
        rts
differ: lda #LESS
        rts
.endproc

; Makes the variable at AX the one for assignString.
.proc selectString
        storeAX target
        lda #0
        sta kept
        rts
.endproc

; The same, from character number left on, which may be the one after its last.
.proc selectTail
        storeAX target
        lda value
        sec
        sbc #1
        sta kept
        lda value+1
        sbc #0
        bne badPosition
        ldy #STRING_LENGTH
        lda (target),y
        cmp kept
        bcc badPosition
        rts
.endproc

; raises:   string too long
.proc assignString
        lda stringLength
        sta count
        clc
        adc kept
        bcs tooLong
        ldy #STRING_ROOM
        sty count+1
        cmp (target),y
        beq fits
        bcs tooLong
fits:   ldy #STRING_LENGTH
        sta (target),y
        lda kept
        offsetByA target, destination
        advanceWord destination, FIRST_CHARACTER
        copyWord stringAddress, source
        jmp moveMemory
tooLong:
        jmp raiseStringTooLong
.endproc
