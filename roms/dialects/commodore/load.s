; LOAD, from the drive that the host fills. There is nothing to SAVE on.

.include "dialects/commodore/commodore.inc"

.segment "CODE"

; SAVE and VERIFY
.proc translateStorage
        loadAX raiseNoDevice
        jmp failWith
.endproc

; LOAD. There is one file at most, so a name and a device are passed over.
.proc translateLoad
        loadAX loadFile
        jmp failWith
.endproc

; A program for any Commodore starts one byte into a page, and is moved to where programs start here.
; Any other file is machine code, and goes where it says.
; raises:   device not present, out of memory
.proc loadFile
        bit DRIVE_STATUS
        jpl raiseNoDevice
        lda DRIVE_DATA
        ldx DRIVE_DATA
        cmp #1
        beq program
        storeAX address
byte:   bit DRIVE_STATUS
        jpl finishCommand
        jsr loadByteFromDrive
        jmp byte

program:
        sta isPasting           ; the host may be waiting to hear whether it fits
        jsr newProgram
        copyWord programStart, address
text:   bit DRIVE_STATUS
        bpl loaded
        compareWords address, memoryTop
        bcs full
        jsr loadByteFromDrive
        jmp text
loaded: compareWords address, variablesStart
        bcc cutShort
        copyWord address, variablesStart
        jsr relinkLines
        jsr indexLines
        jsr clearVariables
        jmp finishCommand
cutShort:
        jsr newProgram
        jmp finishCommand
full:   jsr newProgram
        jmp raiseOutOfMemory
.endproc

; Stores the file's next byte at `address`, and steps that.
.proc loadByteFromDrive
        lda DRIVE_DATA
        ldy #0
        sta (address),y
        fallInto stepAddress
.endproc

.proc stepAddress
        inc address
        bne done
        inc address+1
done:   rts
.endproc

; Rebuilds each line's link from where its text ends. A line that the file cuts off ends the program.
.proc relinkLines
        copyWord programStart, line
next:   ldy #LINE_LINK+1
        lda (line),y
        beq done
        lda #LINE_TEXT
        offsetByA line, address
        ldy #0
scan:   compareWords address, variablesStart
        bcs cutOff
        lda (address),y
        tax
        jsr stepAddress
        txa
        bne scan
        lda address
        sta (line),y
        iny
        lda address+1
        sta (line),y
        copyWord address, line
        jmp next
cutOff: tya
        iny
        sta (line),y
done:   lda #2                  ; the end mark belongs to the program, even where the file lacks it
        offsetByA line, address
        compareWords variablesStart, address
        bcs marked
        copyWord address, variablesStart
marked: rts
.endproc
