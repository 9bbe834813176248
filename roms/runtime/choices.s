; ON ... GOTO and ON ... GOSUB.

.include "runtime/runtime.inc"

.segment "CODE"

; ON ... GOSUB. As chooseJump.
; in:       also AX = the position of the next statement
.proc chooseSubroutine
        storeAX position
        jsr readChoice
        bcs skipExits
        pha
        tya
        jsr measureExits
        fetchAX position
        jsr pushReturnBeyond
        pla
        jmp skipExits
.endproc

; ON ... GOTO. An exit for each choice follows the call, then one to the next statement.
; in:       left = the choice, from 1; Y = how many there are
; raises:   illegal quantity
.proc chooseJump
        jsr readChoice
        fallInto skipExits
.endproc

; Makes the outermost call return A exits further on.
.proc skipExits
        jsr measureExits
        addWords CALL_SITE, count, CALL_SITE
        rts
.endproc

; out:      A = how many exits come before the one to take; C set if that is all Y choices
; clobbers: A, X
.proc readChoice
        sty count
        jsr toByte
        ldy count
        sec
        sbc #1
        cmp count
        bcc done
        tya
done:   rts
.endproc

; count = the size of A exits
; clobbers: A, X
.proc measureExits
        .assert EXIT_SIZE = PACKED_SIZE, error, "exits are measured with the tables for floats"
        tax
        lda timesFiveLow,x
        sta count
        lda timesFiveHigh,x
        sta count+1
        rts
.endproc
