; Recognises keywords in typed codes.
;
; The old keyboards entered whole keywords, so names could hold any of them. Here a keyword must be a word of its own,
; except where no name could stand: at the start of a statement, after a number, or before a bracket or a dollar.

.include "dialects/sinclair/sinclair.inc"

.segment "BSS"
wantedRole:     .res 1
isLoose:        .res 1          ; a flag: a keyword may be the start of a longer word
initial:        .res 1
matched:        .res 1
best:           .res 1
bestLength:     .res 1
spellingIndex:  .res 1
expected:       .res 1

.segment "RODATA"
beforeNames:    .byte TOKEN_LET, TOKEN_FOR, TOKEN_NEXT, TOKEN_DIM
beforeNamesEnd:

.segment "CODE"

; Finds the longest keyword that may stand here.
; in:       A = the first character
; out:      C set, A = its token and Y = its length; or C clear, with A kept
.proc matchKeyword
        pha
        jsr toCapital
        sta initial
        lda #0
        sta bestLength
        jsr couldBeKeyword
        bcc none
        jsr studyPlace
        bcc none
        ldx #TOKEN_COUNT-1
search: lda initial
test:   cmp initials,x
        beq candidate
        dex
        bpl test
tried:  ldy bestLength
        beq none
        pla
        lda best
        cmp #ALIAS_COUNT
        bcs real
        tax
        lda aliased,x
real:   ora #FIRST_TOKEN
        sec
        rts
none:   pla
        clc
        rts

candidate:
        jsr tryKeyword
        bcc failed
        cpy bestLength
        bcc failed
        sty bestLength
        stx best
failed: dex
        bpl search
        bmi tried               ; always
.endproc

; Saves most searches: a keyword starts with two letters, or with one of three signs.
; out:      C set if this may be one
.proc couldBeKeyword
        lda initial
        cmp #'<'
        beq done
        cmp #'>'
        beq done
        cmp #'*'
        beq done
        jsr isLetter
        bcc done
        ldy #1
        jsr peekAscii
        jmp isLetter
done:   rts
.endproc

.proc toCapital
        jsr isLetter
        bcc done
        and #<~LOWER_CASE_BIT
done:   rts
.endproc

; out:      wantedRole, isLoose; C clear if only a name can come here
.proc studyPlace
        lda #ROLE_STATEMENT
        sta wantedRole
        sta isLoose
        lda previousToken
        beq possible
        cmp #':'
        beq possible
        cmp #TOKEN_THEN
        beq possible
        lsr wantedRole
        ldx #beforeNamesEnd - beforeNames - 1
name:   cmp beforeNames,x
        beq impossible
        dex
        bpl name
        cmp #QUOTE
        beq possible
        cmp #'$'
        beq possible
        cmp #')'
        beq possible
        unlessBetween '0', '9', word
possible:
        sec
        rts
impossible:
        clc
        rts

word:   ldy #$FF
letter: iny
        jsr peekAscii
        jsr isLetterOrDigit
        bcs letter
        cmp #'$'
        beq possible
        cmp #'('
        beq possible
        tya
        beq possible            ; a sign, which needs no space after it
        lowerFlag isLoose
        beq possible            ; always
.endproc

; in:       X = a token - FIRST_TOKEN
; out:      C set and Y = its length, if it stands here
; clobbers: A
.proc tryKeyword
        lda roles,x
        and wantedRole
        beq no
        jsr matchSpelling
        bcc no
        jsr isKeywordHere
        bcc no
        bit isLoose
        bmi yes
        cpx #TOKEN_THEN - FIRST_TOKEN
        beq yes
        jsr peekAscii
        jsr isLetter
        bcs no
        jsr isLetterOrDigit
        bcc yes
        cpx #TOKEN_OR - FIRST_TOKEN     ; a digit follows. STEP2 is a name, unless an operand has just ended
        bcc byRole
        lda previousToken
        cmp #AFTER_NAME
        bne no
byRole: lda roles,x
        .assert ROLE_PART = 1, error, "a shift must bring it into the carry"
        lsr
        rts
yes:    sec
        rts
no:     clc
        rts
.endproc

; Any spaces may stand for one in the spelling, or come before a sign in it.
; in:       X = a token - FIRST_TOKEN
; out:      C set and Y = how many codes spell it, if they do
; clobbers: A
.proc matchSpelling
        lda spellingsLow,x
        sta near
        lda spellingsHigh,x
        sta near+1
        lda #0
        sta matched
        sta spellingIndex
next:   ldy spellingIndex
        inc spellingIndex
        lda (near),y
        ldy matched
        cmp #0
        beq done                ; C set
        sta expected
        jsr isLetter
        bcs compare
        dey
space:  iny
        jsr peekAscii
        cmp #' '
        beq space
        sty matched
        lda expected
        cmp #' '
        beq next
compare:
        jsr peekAscii
        jsr toCapital
        inc matched
        cmp expected
        beq next
        clc
done:   rts
.endproc
