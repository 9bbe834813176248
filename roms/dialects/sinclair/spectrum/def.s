; DEF FN and FN. A definition need not be run: it is looked for when a call is translated.
;
; The arguments wait among the numbers and strings set aside, where the body finds them by their places.
; The body is translated at its first call, as a subroutine, so its errors name the calling statement.

.include "dialects/sinclair/spectrum/spectrum.inc"

.segment "STATE": zeropage
parameters:     .res 2
numbersBase:    .res 1          ; valueTop before the arguments
stringsBase:    .res 1          ; pendingStrings likewise

.segment "BSS"
parameterName:  .res NAME_SIZE
numbersBefore:  .res 1          ; of the parameters passed so far
stringsBefore:  .res 1
bodyType:       .res 1

.segment "CODE"

; DEF FN letter[$](letter[$],...) = body
.proc translateDef
        bit checking
        jpl passStatement
        jsr readLetter
        lda name+1
        pha
        expect '('
        cmp #')'
        beq listed
next:   jsr settleText
        jsr readLetter
        cmp #','
        bne listed
        jsr nextToken
        jmp next
listed: expect ')'
        expect '='
        pla
        fallInto translateTyped
.endproc

; Translates an expression of the type that A, the second byte of a name, gives.
.proc translateTyped
        tax
        jmi translateString
        jmp translateNumber
.endproc

; Reads the letter and any dollar at `cursor`, and passes a comma behind them.
; out:      C set and parameterName; or C clear, having passed the bracket that ends the list
.proc passParameter
        jsr passToken
        jsr isLetter
        bcc done
        and #<~LOWER_CASE_BIT
        sta parameterName
        lda #'$'
        jsr passIfThere
        lda #0
        ror
        .assert NAME_STRING = $80, error, "the carry must become the type"
        sta parameterName+1
        lda #','
        jsr passIfThere
        sec
done:   rts
.endproc

; out:      C set if the character A was at `cursor`, and is passed
.proc passIfThere
        ldy #0
        cmp (cursor),y
        clc
        bne done
        incrementWord cursor
        sec
done:   rts
.endproc

; out:      Z set if parameterName is `name`
.proc isWanted
        lda parameterName
        cmp name
        bne done
        lda parameterName+1
        cmp name+1
done:   rts
.endproc

; Goes through the parameters, as far as one called `name`.
; out:      C set if there is one; numbersBefore, stringsBefore
.proc findParameter
        copyWord parameters, cursor
        lowerFlag numbersBefore
        sta stringsBefore
next:   jsr passParameter
        bcc done
        jsr isWanted
        beq done                ; C set by the match
        bit parameterName+1
        bmi string
        inc numbersBefore
        jmp next
string: inc stringsBefore
        jmp next
done:   rts
.endproc

; Makes `name` the operand just read, if it is a parameter's.
; out:      C set if it is
.proc translateParameter
        clc
        lda parameters+1
        beq done
        bit name+1
        bmi search
        lda token
        eor #'('
        beq done                ; an array
search: jsr findParameter
        bcc done
        jsr emitSaveLeft
        bit name+1
        bmi string
        ldx numbersBefore
        emitWithX OPCODE_LDA_IMMEDIATE
        emitCall loadNumberArgument
        lda #KIND_NUMBER
        sta kind
        sec
done:   rts
string: ldx stringsBefore
        emitWithX OPCODE_LDA_IMMEDIATE
        with finishString, loadStringArgument
        sec
        rts
.endproc

; left = number argument A, counted from 0
.proc loadNumberArgument
        eor #$FF
        clc
        adc numbersBase
        ldy valueTop
        sta valueTop
        jsr popLeft
        sty valueTop
        rts
.endproc

; The string = string argument A, counted from 0
.proc loadStringArgument
        sec
        adc stringsBase
        ldy pendingStrings
        sta pendingStrings
        jsr popString
        sty pendingStrings
        rts
.endproc

; out:      cursor = the parameters of the function `name`; its high byte is 0 if there is no definition
.proc findDefinition
        copyWord programStart, cursor
        decrementWord cursor
next:   lda #TOKEN_DEF
        jsr findKeyword
        bcc missing
        jsr passParameter
        jsr isWanted
        bne next
        jmp passToken
missing:
        lowerFlag cursor+1
        rts
.endproc

; FN letter[$](argument,...)
.proc translateFn
        NO_MATCH = 1            ; as the cursor's high byte, once an argument has not fitted

        jsr emitSaveLeft
        jsr readLetter
        lda name+1
        pha
        jsr findDefinition
        pushWord cursor
        expect '('
        cmp #')'
        beq ended

next:   pushWord cursor
        jsr translateExpression
        bit kind
        bmi string
        jsr emitLoad
        emitCall pushLeft
        jmp setAside
string: emitCall pushString
setAside:
        pullWord cursor
        cmp #NO_MATCH+1
        bcc more
        jsr passParameter
        bcc mismatch
        lda parameterName+1
        eor kind
        bpl more
mismatch:
        lda #NO_MATCH
        sta cursor+1
more:   lda token
        cmp #','
        bne ended
        jsr nextToken
        jmp next

ended:  expect ')'
        pullWord operand
        pla
        ldx #KIND_SLICE
        tay
        bmi typed
        ldx #KIND_NUMBER
typed:  stx kind
        lda cursor+1
        beq undefined
        cmp #NO_MATCH
        beq unfit
        jsr passParameter
        bcs unfit
        lda kind
        and #NAME_STRING
        tax
        emitWithX OPCODE_LDY_IMMEDIATE
        emitLastOperandCall callFunction
undefined:
        emitLastCall raiseUndefinedFunction
unfit:  emitLastCall raiseBadParameters
.endproc

; Works out the function whose parameters are at AX, and drops its arguments.
; in:       Y = the second byte of its name
; raises:   out of memory
.proc callFunction
        storeAX address
        sty bodyType
        jsr guardDepth
        pushWord parameters
        pushWord numbersBase
        copyWord address, parameters
        lowerFlag name
        jsr findParameter
        lda valueTop
        clc
        adc numbersBefore
        sta numbersBase
        lda pendingStrings
        sec
        sbc stringsBefore
        sta stringsBase
        lda #1                  ; past the equals sign
        offsetByA cursor, position
        jsr runBody

        lda numbersBase
        sta valueTop
        lda stringsBase
        sta pendingStrings
        pullWord numbersBase
        pullWord parameters
        rts
.endproc

; Runs the body at `position`.
.proc runBody
        runAsSubroutine translateBody
.endproc

.proc translateBody
        lda bodyType
        jsr translateTyped
        jmp endSubroutine
.endproc
