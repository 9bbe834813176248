; Open files, and which of them input and output go through. The devices are the keyboard, the screen, and a
; printer whose paper is the host's transcript.
;
; A routine that can fail sets C, with the KERNAL's number for the fault in A.

.include "dialects/commodore/commodore.inc"

MOST_FILES = 10

TOO_MANY_FILES  = 1
FILE_OPEN       = 2
FILE_NOT_OPEN   = 3
NO_DEVICE       = 5
NOT_INPUT_FILE  = 6
NOT_OUTPUT_FILE = 7

.segment "BSS"
filesOpen:      .res 1
fileNumbers:    .res MOST_FILES
fileDevices:    .res MOST_FILES
inputDevice:    .res 1

.segment "CODE"

.proc closeAllFiles
        lda #0
        sta filesOpen
        fallInto resetChannels
.endproc

; Back to the keyboard and the screen.
; clobbers: A
.proc resetChannels
        .assert DEVICE_KEYBOARD = 0, error, "one load must serve all three"
        lda #DEVICE_KEYBOARD
        sta inputDevice
        sta outputIsFile
        sta bareInput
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

; in:       A = the file's number, Y = its device
.proc openFile
        jsr findFile
        bpl open
        cpy #DEVICE_KEYBOARD
        beq present
        cpy #DEVICE_SCREEN
        beq present
        cpy #DEVICE_PRINTER
        bne absent
present:
        ldx filesOpen
        cpx #MOST_FILES
        bcs full
        sta fileNumbers,x
        tya
        sta fileDevices,x
        inc filesOpen
        rts                     ; C clear from the test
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

; in:       A = the file's number; it need not be open
.proc closeFile
        jsr findFile
        bmi done
        dec filesOpen
        ldy filesOpen
        lda fileNumbers,y
        sta fileNumbers,x
        lda fileDevices,y
        sta fileDevices,x
done:   clc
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
        lda fileDevices,x
        cmp #DEVICE_PRINTER
        bcs notInput
        sta inputDevice
        rts
notInput:
        lda #NOT_INPUT_FILE
        rts
.endproc

; in:       A = the file's number
.proc selectOutput
        jsr findFile
        bmi notOpen
        lda fileDevices,x
        beq notOutput
        sta outputDevice
        sta outputIsFile
        clc
        rts
notOutput:
        lda #NOT_OUTPUT_FILE
        bne fault               ; always
.endproc

; out:      A = the next character from the input device, without waiting; 0 for none
.proc readFileCharacter
        lda inputDevice
        jeq pollKey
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
