; Names, and the simple variables that they stand for.
;
; A variable exists only once it has a value, so a use that comes before then is bound late. A long name becomes two
; bytes like any other: its place in a list of spellings.

.include "dialects/sinclair/sinclair.inc"

LONGEST_NAME = 200

.segment "BSS"
namesEnd:       .res 2

.segment "CODE"

; The variables must be forgotten too, and the cache emptied.
.proc forgetNames
        setWord namesEnd, NAMES
        rts
.endproc

; Passes a name of one letter, and its dollar if it has one.
; out:      name; A = token
.proc readLetter
        lda token
        jsr isLetter
        jcc failSyntax
        and #<~LOWER_CASE_BIT
        sta name
        ldx #0
        jsr nextToken
        cmp #'$'
        bne typed
        ldx #NAME_STRING
        jsr nextToken
typed:  stx name+1
        rts
.endproc

; Passes any name.
; out:      name; A = token
.proc readName
        jsr settleText
        jsr readLetter
        bit name+1
        bmi done
        jsr isLetterOrDigit
        bcs readLongName
done:   rts
.endproc

; Spells the name out behind the list, and leaves it there unless the list has it already.
.proc readLongName
        spelled = destination
        listed  = source

        copyWord namesEnd, spelled
        cmp #>NAMES_END - 1
        jcs failOutOfMemory
        lda name
        ldx #0
letter: stx count
        ldy count
        ora #LOWER_CASE_BIT
        sta (spelled),y
        inx
        ldy textIndex
        cpy #LONGEST_NAME+1
        jcs failSyntax
        lda token
        jsr isLetterOrDigit
        bcc ended
        pha
        jsr nextToken
        pla
        bne letter              ; always
ended:  txa
        tay
        lda #0
        sta (spelled),y

        setWord listed, NAMES
try:    ldy #$FF
same:   iny
        lda (listed),y
        cmp (spelled),y
        bne skip
        tax
        bne same
        beq found               ; always
other:  iny
skip:   lda (listed),y
        bne other
        iny
        tya
        offsetByA listed, listed
        jmp try

found:  compareWords listed, spelled
        bcc named
        iny
        tya
        offsetByA spelled, namesEnd
named:  lda listed
        sta name
        lda listed+1
        .assert >NAMES > 0 && >NAMES_END <= NAME_STEP, error, "a spelling's page must not look like a type"
        sta name+1
        lda token
        cmp #'('
        jeq failSyntax          ; only a single letter names an array
        rts
.endproc

; A variable, an element or a part of a string, as an operand.
; out:      kind, operand
.proc translateVariable
        jsr readName
        jsr translateParameter
        bcs done
        bit name+1
        bmi string
        lda token
        cmp #'('
        bne emitNumberRead
        jsr translateElement
        emitLastCall loadVariable
string: jmp translateStringPart
done:   rts
.endproc

; Makes the variable `name` the operand just read.
; out:      kind, operand
.proc emitNumberRead
        jsr findVariable
        bcc late
        storeAX operand
        lda #KIND_VARIABLE
        sta kind
        rts
late:   jsr emitSaveLeft
        lda #KIND_NUMBER
        sta kind
        loadAX lateRead
        jmp emitLateCall
.endproc

; Emits code that stores left in the variable `name`, and keeps it in left.
.proc emitNumberWrite
        loadAX numberWriters
        fallInto emitNamedCall
.endproc

; Emits a call that gets the address of the variable `name`.
; in:       AX = the address of two words: the routine, and the one that binds it late
.proc emitNamedCall
        storeAX near
        jsr findVariable
        ldy #2
        bcc chosen
        storeAX operand
        ldy #0
chosen: iny
        lda (near),y
        tax
        dey
        lda (near),y
        jcs appendOperandCall
        jmp emitLateCall
.endproc

.proc lateRead
        storeAX near
        with bindLate, loadVariable
        jmp raiseUnknownVariable
.endproc

.proc lateWrite
        storeAX near
        with bindLate, storeNumber
        jsr makeLateVariable
        jmp storeNumber
.endproc

; Makes the variable that bindLate did not find.
; out:      AX = its value's address
; raises:   out of memory
.proc makeLateVariable
        ldy #0
        lda (near),y
        sta name
        iny
        lda (near),y
        sta name+1
        jsr findOrMakeVariable
        jcc raiseOutOfMemory
        rts
.endproc

.segment "RODATA"
numberWriters:  .word storeNumber, lateWrite
