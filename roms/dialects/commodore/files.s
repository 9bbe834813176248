; OPEN, CLOSE, PRINT#, CMD, INPUT# and GET#.

.include "dialects/commodore/commodore.inc"

.segment "RODATA"
; By the KERNAL's number for a fault, from 1
.define FAULTS raiseTooManyFiles, raiseFileOpen, raiseFileNotOpen, raiseFileNotFound
.define MORE_FAULTS raiseNoDevice, raiseNotInputFile, raiseNotOutputFile, raiseDiskFull
faultsLow:      .lobytes FAULTS, MORE_FAULTS
faultsHigh:     .hibytes FAULTS, MORE_FAULTS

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

; OPEN file[, device[, secondary address[, name]]]
.proc translateOpen
        jsr translateNumber
        emitCall holdFileNumber
        jsr translateDevice
        lda token
        cmp #','
        bne named
        jsr nextToken
named:  jsr translateFileName
        emitCall openFile
        fallInto emitCheckFault
.endproc

.proc emitCheckFault
        emitLastCall checkFault
.endproc

; [, device[, secondary address]]
.proc translateDevice
        lda #DEVICE_TAPE
        jsr translateOptionalByte
        emitCall holdDevice
        lda #0
        jsr translateOptionalByte
        emitLastCall holdSecondaryAddress
.endproc

; [, number]: emits code that leaves it in A, or else what is in A now.
.proc translateOptionalByte
        tax
        lda token
        cmp #','
        beq given
        lda #OPCODE_LDA_IMMEDIATE
        jmp appendPair
given:  jsr nextToken
        jsr translateNumber
        emitLastCall toByte
.endproc

.proc holdFileNumber
        jsr toByte
        sta fileNumber
        rts
.endproc

.proc holdDevice
        sta fileDevice
        rts
.endproc

.proc holdSecondaryAddress
        sta secondaryAddress
        rts
.endproc

; CLOSE file
.proc translateClose
        jsr translateNumber
        emitCall toByte
        emitCall closeFile
        jmp emitCheckFault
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
        jsr emitCheckFault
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
        emitLastCall resetChannels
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
        jsr isDrive
        bcs readRecord
        jsr readScreenLine
        jsr nextLine
        jmp startAnswer

keyboard:
        jsr editAnswer
        cmp #LINE_BROKEN
        jeq repeatInput
        jsr startAnswer
        lda (text),y
        beq keyboard            ; an empty line is no answer
        rts
.endproc

; Reads the drive up to a Return, passing over empty lines, and takes that as the answer.
; raises:   string too long
.proc readRecord
        LONGEST_RECORD = 254

        setWord address, LINE_BUFFER
        ldy #0
next:   jsr readDriveCharacter
        cmp #RETURN
        bne store
        tya
        bne ended
        beq more                ; always
store:  cpy #LONGEST_RECORD
        jcs raiseStringTooLong
        sta (address),y
        iny
more:   lda fileStatus
        beq next
ended:  lda #0
        sta (address),y
        jmp startAnswer
.endproc
