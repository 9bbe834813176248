; OPEN, CLOSE, PRINT#, CMD, INPUT# and GET#.

.include "dialects/commodore/commodore.inc"

TAPE = 1

.segment "BSS"
fileNumber:     .res 1

.segment "RODATA"
; By the KERNAL's number for a fault, from 1
.define FAULTS raiseTooManyFiles, raiseFileOpen, raiseFileNotOpen, raiseNoDevice, raiseNoDevice, raiseNotInputFile, raiseNotOutputFile
faultsLow:      .lobytes FAULTS
faultsHigh:     .hibytes FAULTS

itemReaders:    .word readNumberFromFile, readStringFromFile
byteReaders:    .word readDigitFromFile, readCharacterFromFile

.segment "CODE"

; Raises the error for fault A, if C is set.
.proc checkFault
        bcs faulty
        rts
faulty: tax
        lda faultsLow-1,x
        sta near
        lda faultsHigh-1,x
        sta near+1
        jmp (near)
.endproc

; OPEN file[, device[, secondary address[, name]]]. The last two mean nothing to the devices here.
.proc translateOpen
        jsr translateNumber
        emitCall holdFileNumber
        lda token
        cmp #','
        bne open
        jsr nextToken
        jsr translateNumber
open:   emitCall openOnDevice
ignore: lda token
        cmp #','
        bne done
        jsr nextToken
        jsr translateExpression
        jmp ignore
done:   rts
.endproc

; Holds left as the file's number, and leaves the usual device.
.proc holdFileNumber
        jsr toByte
        sta fileNumber
        lda #TAPE
        jmp loadByte
.endproc

.proc openOnDevice
        jsr toByte
        tay
        lda fileNumber
        jsr openFile
        jmp checkFault
.endproc

; CLOSE file
.proc translateClose
        jsr translateNumber
        emitCall toByte
        loadAX closeFile
        jmp appendCall
.endproc

; file[,]: emits a call to the routine at AX, which selects it.
.proc translateFileNumber
        pha
        txa
        pha
        jsr translateNumber
        emitCall toByte
        pla
        tax
        pla
        jsr appendCall
        emitCall checkFault
        testStatementEnd
        beq done
        expect ','
done:   rts
.endproc

; CMD file[, items]: all output goes there until PRINT#.
.proc translateCmd
        loadAX selectOutput
        jsr translateFileNumber
        jmp translatePrint
.endproc

; PRINT# file[, items]
.proc translatePrintToFile
        jsr translateCmd
        fallInto emitResetChannels
.endproc

.proc emitResetChannels
        loadAX resetChannels
        jmp appendCall
.endproc

; GET target,... and GET# file, target,...
.proc translateGetFromAnywhere
        cmp #'#'
        jne translateGet
        jsr failIfDirect
        jsr nextToken
        loadAX selectInput
        jsr translateFileNumber
        loadAX byteReaders
        jsr translateTargets
        jmp emitResetChannels
.endproc

.proc readDigitFromFile
        jsr readFileCharacter
        jmp numberOfKey
.endproc

.proc readCharacterFromFile
        jsr readFileCharacter
        jmp stringOfKey
.endproc

; INPUT# file, target,...: no prompt, no new line, and no second chance.
.proc translateInputFromFile
        jsr failIfDirect
        loadAX selectInput
        jsr translateFileNumber
        lda statementIndex
        offsetByA text, operand
        emitOperandCall expectAnswer
        loadAX itemReaders
        jsr translateTargets
        jmp emitResetChannels
.endproc

.proc readNumberFromFile
        jsr findFileItem
        jsr readNumberItem
        jmp passFileItem
.endproc

.proc readStringFromFile
        jsr findFileItem
        jsr readStringItem
        fallInto passFileItem
.endproc

.proc passFileItem
        jcs raiseFileData
        jmp passAnswer
.endproc

; out:      text + Y = the next item, on a further line if need be
.proc findFileItem
        lda answerEnding
        cmp #','
        jeq pointAtAnswer
        lda inputDevice
        beq keyboard
        jsr readScreenLine
        jsr nextLine
        jmp startAnswer

keyboard:
        lda #STATE_INPUT
        sta HOST_STATE
        jsr editLine
        ldx #STATE_RUNNING
        stx HOST_STATE
        cmp #LINE_BROKEN
        jeq repeatInput
        jsr startAnswer
        lda (text),y
        beq keyboard            ; an empty line is no answer
        rts
.endproc
