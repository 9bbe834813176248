; Moves names and whole files between the drive and the machine map.

.include "storage/drive.inc"

.segment "CODE"

.proc sendName
        lda #COMMAND_CLEAR_NAME
        sta DRIVE_COMMAND
        ldy #0
next:   cpy stringLength
        beq done
        lda (stringAddress),y
        jsr nameCharacter
        sta DRIVE_NAME
        iny
        bne next                ; always
done:   rts
.endproc

.proc closeTransfer
        lda #COMMAND_CLOSE
        fallInto openTransfer
.endproc

.proc openTransfer
        ldy #TRANSFER_CHANNEL
        sty DRIVE_CHANNEL
        sty DRIVE_READING
        sty DRIVE_WRITING
        fallInto commandDrive
.endproc

.proc commandDrive
        stx DRIVE_KIND
        sta DRIVE_COMMAND
        lda DRIVE_COMMAND
        cmp #DRIVE_FAULT_NONE + 1
        rts
.endproc

.proc writeWord
        sta DRIVE_DATA
        stx DRIVE_DATA
        rts
.endproc

.proc readWord
        lda DRIVE_DATA
        ldx DRIVE_DATA
        rts
.endproc

.proc writeUpTo
        storeAX count
        ldy #0
next:   jsr isAtCount
        beq done
        lda (address),y
        sta DRIVE_DATA
        jsr stepAddress
        jmp next
done:   rts
.endproc

.proc readUpTo
        storeAX count
        ldy #0
next:   jsr isAtCount
        beq done
        lda DRIVE_DATA
        sta (address),y
        jsr stepAddress
        jmp next
done:   rts
.endproc

; By equality, so that a stretch can end with the memory.
; out:      Z set if `address` is `count`
.proc isAtCount
        lda address
        cmp count
        bne done
        lda address+1
        cmp count+1
done:   rts
.endproc

.proc readToEnd
        ldy #0
next:   bit DRIVE_STATUS
        bpl done
        lda DRIVE_DATA
        sta (address),y
        jsr stepAddress
        jmp next
done:   rts
.endproc

.proc compareToEnd
        ldy #0
next:   bit DRIVE_STATUS
        bpl same
        lda DRIVE_DATA
        cmp (address),y
        bne differs
        jsr stepAddress
        jmp next
same:   clc
        rts
differs:
        sec
        rts
.endproc

; clobbers: nothing
.proc stepAddress
        incrementWord address
        rts
.endproc
