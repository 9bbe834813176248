; LOAD, SAVE and VERIFY. Tape and disk are the same drive, but only as a disk does it have a DOS.

.include "dialects/commodore/commodore.inc"

; The secondary addresses that tell a DOS of a program file
DOS_LOAD = 0
DOS_SAVE = 1

.segment "BSS"
isAnnounced:    .res 1          ; bit 7: the statement says what it is doing

.segment "CODE"

; [name[, device[, secondary address]]]
.proc translateFileParameters
        jsr translateFileName
        emitCall holdName
        jsr translateDevice
        jmp expectStatementEnd
.endproc

; Only a command with a name is announced: one without is how the host puts a program in.
.proc holdName
        copyWord stringAddress, fileNameAddress
        lda stringLength
        sta fileNameLength
        cmp #1
        bcc known
        jsr isCalledDirectly
known:  ror isAnnounced
        rts
.endproc

; Prints a message on a new line, if the statement is announced.
.macro announce message
        .local quiet
        bit isAnnounced
        bpl quiet
        jsr printNewLine
        print message
quiet:
.endmacro

.proc announceName
        bit isAnnounced
        bpl done
        fetchAX fileNameAddress
        ldy fileNameLength
        jmp printText
done:   rts
.endproc

; SAVE
.proc translateSave
        jsr translateFileParameters
        emitLastCall save
.endproc

.proc save
        announce "SAVING "
        jsr announceName
        jsr openToSave
        jsr checkFault
        jmp writeProgram
.endproc

; LOAD
.proc translateLoad
        jsr translateFileParameters
        endBlockWith load
.endproc

.proc load
        jsr search
        announce "LOADING"
        jsr isBasicProgram
        bcs program
        lda #0
        jsr loadOrVerify
        jmp finishLoading
program:
        addWords programStart, DRIVE_LEFT, endOfLoad
        lda fileNameLength
        bne named
        lda #1
        sta isPasting           ; the host may be waiting to hear whether it fits
named:  jmp loadProgram
.endproc

; VERIFY
.proc translateVerify
        jsr translateFileParameters
        emitLastCall verify
.endproc

.proc verify
        jsr search
        announce "VERIFYING"
        jsr isBasicProgram
        bcc compare
        copyWord programStart, address
compare:
        lda #1
        jsr loadOrVerify
        jcs raiseVerify
        announce "OK"
        rts
.endproc

; out:      address = where the file was saved from
; raises:   file not found, device not present
.proc search
        announce "SEARCHING FOR "
        jsr announceName
        jsr openToLoad
        jmp checkFault
.endproc

; A program for any Commodore starts one byte into a page, and is moved to where programs start here, unless the
; secondary address forbids it. Any other file is machine code, and goes where it says.
; out:      C set if the file that was saved from `address` is to be the program
.proc isBasicProgram
        lda address
        ldx address+1
        cpx programStart+1
        bne elsewhere
        cmp programStart
        beq done
elsewhere:
        ldx secondaryAddress
        bne no
        cmp #1
        beq done
no:     clc
done:   rts
.endproc

; in:       fileDevice; the drive has the name
; out:      address = where the file was saved from
.proc openToLoad
        lda #COMMAND_OPEN_TO_READ
        ldx #DOS_LOAD
        jsr openProgramFile
        bcs done
        jsr readWord
        storeAX address
done:   rts
.endproc

; in:       fileDevice; the drive has the name
.proc openToSave
        lda #COMMAND_OPEN_TO_WRITE
        ldx #DOS_SAVE
        fallInto openProgramFile
.endproc

; in:       A = the command for a tape, X = the secondary address for a disk
.proc openProgramFile
        tay
        lda #0
        sta fileStatus
        lda fileDevice
        jsr isDrive
        bcc absent
        cmp #DEVICE_TAPE
        beq tape
        lda #COMMAND_OPEN_BY_DOS
        bne open                ; always
tape:   tya
        ldx #FILE_PROGRAM
open:   jsr openTransfer
        lda #FILE_NOT_FOUND
        rts
absent: lda #NO_DEVICE
        sec
        rts
.endproc

; Reads the rest of the file to `address`, or compares the two if A is not 0.
; out:      C set if they differ; endOfLoad
.proc loadOrVerify
        tax
        bne compare
        jsr readToEnd
        clc
        bcc ended               ; always
compare:
        jsr compareToEnd
ended:  copyWord address, endOfLoad
        lda #STATUS_ENDED
        bcc done
        lda #STATUS_MISMATCH
done:   sta fileStatus
        rts
.endproc
