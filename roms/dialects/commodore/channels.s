; Open files, and which of them input and output go through. The devices are the keyboard, the screen, a printer
; whose paper is the host's transcript, and the drive, as tape or as disk. There a file's channel is its number.

.include "dialects/commodore/commodore.inc"

MOST_FILES = 10

.segment "BSS"
filesOpen:      .res 1
fileNumbers:    .res MOST_FILES
fileDevices:    .res MOST_FILES
inputDevice:    .res 1

.segment "CODE"

.proc closeAllFiles
        lda #COMMAND_CLOSE_ALL
        sta DRIVE_COMMAND
        lda #0
        sta filesOpen
        fallInto resetChannels
.endproc

; Back to the keyboard and the screen.
; clobbers: A
.proc resetChannels
        .assert DEVICE_KEYBOARD = 0, error, "one load must serve them all"
        lda #DEVICE_KEYBOARD
        sta inputDevice
        sta outputIsFile
        sta bareInput
        sta outputIsDrive
        sta DRIVE_WRITING
        lda #DEVICE_SCREEN
        sta outputDevice
        rts
.endproc

; in:       A = a file's number
; out:      X = its index, and N clear, if it is open
.proc findFile
        ldx filesOpen
older:  dex
        bmi done
        cmp fileNumbers,x
        bne older
done:   rts
.endproc

; out:      C set if device A is the tape or a disk
.proc isDrive
        cmp #DEVICE_TAPE
        beq done
        unlessBetween DEVICE_DISK, DEVICE_LAST_DISK, no
        sec
done:   rts
no:     clc
        rts
.endproc

; in:       fileNumber, fileDevice, secondaryAddress; the drive has the name
.proc openFile
        lda fileNumber
        jsr findFile
        bpl open
        ldx filesOpen
        cpx #MOST_FILES
        bcs full
        sta fileNumbers,x
        lda fileDevice
        sta fileDevices,x
        beq opened              ; the keyboard
        cmp #DEVICE_SCREEN
        beq opened
        cmp #DEVICE_PRINTER
        beq opened
        jsr isDrive
        bcc absent
        jsr openOnDrive
        bcs done
opened: inc filesOpen
        lda #0
        sta fileStatus
        clc
done:   rts
open:   lda #FILE_OPEN
        bne fault               ; always
absent: lda #NO_DEVICE
        bne fault               ; always
full:   lda #TOO_MANY_FILES
        fallInto fault
.endproc

.proc fault
        sec
        rts
.endproc

; A disk keeps its faults for the command channel. The tape has none to keep them for.
; in:       A = fileDevice
.proc openOnDrive
        ldx fileNumber
        .assert TRANSFER_CHANNEL = 0, error, "the load must tell"
        beq reserved
        stx DRIVE_CHANNEL
        ldx secondaryAddress
        cmp #DEVICE_TAPE
        beq tape
        lda #COMMAND_OPEN_BY_DOS
        jsr commandDrive
        clc
        rts
tape:   lda #COMMAND_OPEN_TO_READ
        cpx #0
        beq open
        lda #COMMAND_OPEN_TO_WRITE
open:   ldx #FILE_DATA
        jsr commandDrive
        lda #FILE_NOT_FOUND
        rts
reserved:
        lda #NOT_INPUT_FILE
        bne fault               ; always
.endproc

; in:       A = the file's number; it need not be open
.proc closeFile
        jsr findFile
        bmi unopened
        sta DRIVE_CHANNEL
        dec filesOpen
        ldy filesOpen
        lda fileNumbers,y
        sta fileNumbers,x
        lda fileDevices,y
        sta fileDevices,x
        lda #COMMAND_CLOSE
        jsr commandDrive
        lda #DISK_FULL
        rts
unopened:
        clc
        rts
.endproc

.proc notOpen
        lda #FILE_NOT_OPEN
        bne fault               ; always
.endproc

; in:       A = the file's number
.proc selectInput
        jsr findFile
        bmi notOpen
        sta DRIVE_READING
        lda fileDevices,x
        cmp #DEVICE_PRINTER
        beq notInput
        sta inputDevice
        bne selected            ; always
notInput:
        lda #NOT_INPUT_FILE
        rts                     ; C set by the match
.endproc

; in:       A = the file's number
.proc selectOutput
        jsr findFile
        bmi notOpen
        sta DRIVE_WRITING
        lda fileDevices,x
        beq notOutput
        sta outputDevice
        sta outputIsFile
        jsr isDrive
        ror outputIsDrive
        jmp selected
notOutput:
        lda #NOT_OUTPUT_FILE
        sec
        rts
.endproc

.proc selected
        lda #0
        sta fileStatus
        clc
        rts
.endproc

; ST tells of the end along with the last character, and beyond that there are only Returns.
; out:      A = the character
; clobbers: X
.proc readDriveCharacter
        lda #RETURN
        ldx #STATUS_ENDED | STATUS_TIMED_OUT
        bit DRIVE_STATUS
        bpl done
        lda DRIVE_DATA
        ldx #STATUS_ENDED
        bit DRIVE_STATUS
        bpl done
        ldx #0
done:   stx fileStatus
        rts
.endproc

; out:      A = the next character from the input device, without waiting; 0 for none
.proc readFileCharacter
        lda inputDevice
        jeq pollKey
        jsr isDrive
        bcs readDriveCharacter
        jsr pointAtLine
        cpy lastColumn
        lda #RETURN
        bcs pass
        lda (cell),y
        jsr characterOfCell
pass:   pha
        jsr moveRight
        pla
        rts
.endproc
