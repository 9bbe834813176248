; Makes, joins and compares strings of any length. Each variable owns its body; the string being worked on owns nothing.

.include "dialects/sinclair/sinclair.inc"

; Programs POKE into what they take for free memory, so dead strings may pile up for only a few pages below the live
; ones. The more live ones there are to look through, the more may.
SLACK_PAGES = 4

.segment "BSS"
lowestPage:     .res 1          ; when the heap reaches below this, it is collected
bodySize:       .res 2
room:           .res 2

.segment "CODE"

; Takes the heap to hold nothing dead.
.proc planCollections
        lda memoryTop+1
        sec
        sbc stringsStart+1
        asl
        bcs never
        adc #SLACK_PAGES
        bcs never
        eor #$FF
        sec
        adc stringsStart+1
        bcs plan
never:  lda #0
plan:   sta lowestPage
        rts
.endproc

; Takes AX bytes for a new body. Other strings may move, and the string is kept up to date.
; out:      stringsStart = the body
; raises:   out of memory
.proc newBody
        storeAX bodySize
        storeAX wanted
        lda stringsStart+1
        cmp lowestPage
        bcc tidy
        jsr hasRoom
        bcs take
tidy:   ldx pendingStrings
        jsr pushStringAtX
        jsr collectRecent
        ldx stringsStart+1
        dex
        dex
        cpx lowestPage
        bcs tidied
        jsr collectAll
        jsr planCollections
tidied: jsr makeRoom
        jcc raiseOutOfMemory
        jsr popString
take:   subtractWords stringsStart, bodySize, stringsStart
        rts
.endproc

; The string = ""
; clobbers: A
.proc emptyString
        lda #0
        sta stringLength
        sta stringLength+1
        rts
.endproc

; Gives the string a body of its own.
; raises:   out of memory
.proc copyString
        fetchAX stringLength
        jsr newBody
        fallInto copyToNewBody
.endproc

.proc copyToNewBody
        copyWord stringsStart, destination
        jsr copyCodes
        copyWord stringsStart, stringAddress
        rts
.endproc

; Copies the string's codes to `destination`.
.proc copyCodes
        copyWord stringAddress, source
        copyWord stringLength, count
        jmp moveMemory
.endproc

; CHR$
; raises:   out of range, out of memory
.proc stringOfCode
        jsr toWholeByte
        fallInto singleCode
.endproc

; The string = the code A, in a fresh body
; raises:   out of memory
.proc singleCode
        pha
        jsr emptyString
        with newBody, 1
        copyWord stringsStart, stringAddress
        inc stringLength
        pla
        ldy #0
        sta (stringAddress),y
        rts
.endproc

; INKEY$
.proc keyString
        jsr currentKey
        bcs singleCode
        jmp emptyString
.endproc

; LEN
.proc lengthOfString
        fetchAX stringLength
        jmp fromUnsigned
.endproc

; CODE
.proc firstCode
        lda stringLength
        ora stringLength+1
        beq known
        ldy #0
        lda (stringAddress),y
        jsr foldCase
known:  jmp loadByte
.endproc

; AND: the string = the one last set aside, or "" if left is 0
.proc keepIfTrue
        jsr popString
        jsr testLeft
        jeq emptyString
        rts
.endproc

; The string = the one last set aside, then the string; in a fresh body
; raises:   out of memory
.proc concatenate
        ldy pendingStrings
        lda pendingLength-1,y
        clc
        adc stringLength
        pha
        lda pendingPages-1,y
        adc stringLength+1
        jcs raiseOutOfMemory
        tax
        pla
        jsr newBody
        ldy pendingStrings
        lda pendingLength-1,y
        clc
        adc stringsStart
        sta destination
        lda pendingPages-1,y
        adc stringsStart+1
        sta destination+1
        jsr copyCodes
        jsr popString
        jsr copyToNewBody
        copyWord bodySize, stringLength
        rts
.endproc

; Takes the string last set aside as `destination` and `room`.
; out:      count = the shorter of its length and the string's; C set if that is the string's
.proc popBeside
        dec pendingStrings
        ldx pendingStrings
        lda pendingLow,x
        sta destination
        lda pendingHigh,x
        sta destination+1
        lda pendingLength,x
        sta room
        lda pendingPages,x
        sta room+1
        compareWords room, stringLength
        fetchAX room
        bcc shorter
        fetchAX stringLength
shorter:
        storeAX count
        rts
.endproc

; out:      A = LESS, EQUAL or GREATER, for the string last set aside against the string
.proc compareStrings
        other = source

        jsr popBeside
        ldy #0
test:   cpy count
        bne code
        lda count+1
        beq byLength
code:   lda (destination),y
        cmp (stringAddress),y
        bne differ
same:   iny
        bne test
        inc destination+1
        inc stringAddress+1
        dec count+1
        jmp test

differ: lda (stringAddress),y
        jsr foldCase
        sta other
        lda (destination),y
        jsr foldCase
        cmp other
        beq same
        bne ordered             ; always
byLength:
        lda room+1
        cmp stringLength+1
        bne ordered
        lda room
        cmp stringLength
        bne ordered
        lda #EQUAL
        rts
ordered:
        bcc less
        lda #GREATER
        rts
less:   lda #LESS
        rts
.endproc

; Puts the string in the place of the one last set aside, cut to its length or padded with spaces.
.proc fillSlice
        jsr popBeside
        addWords destination, count, address
        copyWord stringAddress, source
        subtractWords room, count, room
        jsr moveMemory
        copyWord address, destination
        copyWord room, count
        lda #SPACE_CODE
        jmp fillMemory
.endproc
