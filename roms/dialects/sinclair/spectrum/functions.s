; BIN, USR and VAL$.

.include "dialects/sinclair/spectrum/spectrum.inc"

.segment "CODE"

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
        lda #NAME_STRING
        jsr evaluateString
        jcs raiseFailure
        jmp copyString
.endproc
