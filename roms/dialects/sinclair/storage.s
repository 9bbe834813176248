; SAVE and LOAD of a program with its variables. The file is:
;
;   LINES_FORMAT, the line to start at or NO_START, where the lines end, the lines
;   VARIABLES_FORMAT, `pointers`, the variables and arrays, the strings, the long names
;
; People keep these files. A change to either layout needs a new number, and older lines must still load.

.include "dialects/sinclair/sinclair.inc"
.include "dialects/sinclair/storage.inc"

LINES_FORMAT     = 1
VARIABLES_FORMAT = 1

.segment "RODATA"
pointers:       .byte variablesEnd, arraysStart, arraysEnd, stringsStart, memoryTop
POINTER_COUNT = * - pointers

.segment "BSS"
startLine:      .res 2

.segment "CODE"

nameCharacter = asciiOf

; name: emits code that gives it to the drive.
.proc translateFileName
        jsr translateString
        emitLastCall sendName
.endproc

; in:       A = the kind of file
; raises:   no file
.proc openToLoad
        tax
        lda #COMMAND_OPEN_TO_READ
        jsr openTransfer
        jcs raiseNoFile
        rts
.endproc

; in:       A = the kind of file
.proc openToSave
        tax
        lda #COMMAND_OPEN_TO_WRITE
        jmp openTransfer
.endproc

; raises:   disk full
.proc finishSaving
        jsr closeTransfer
        jcs raiseDiskFull
        rts
.endproc

; Calls `routine` for each stretch of memory that the variables take, with its start in `address` and its end in AX.
.macro forEachStretch routine
        copyWord variablesStart, address
        fetchAX arraysEnd
        jsr routine
        copyWord stringsStart, address
        fetchAX memoryTop
        jsr routine
        setWord address, NAMES
        fetchAX namesEnd
        jsr routine
.endmacro

; in:       AX = the line that it is to start at when it is loaded, or NO_START
.proc saveProgram
        storeAX startLine
        jsr collectAll
        jsr planCollections
        lda #FILE_PROGRAM
        jsr openToSave
        lda #LINES_FORMAT
        sta DRIVE_DATA
        fetchAX startLine
        jsr writeWord
        copyWord programStart, address
        fetchAX variablesStart
        jsr writeWord
        jsr writeUpTo

        lda #VARIABLES_FORMAT
        sta DRIVE_DATA
        ldy #0
pointer:
        ldx pointers,y
        .repeat 2, byte
        lda byte,x
        sta DRIVE_DATA
        .endrepeat
        iny
        cpy #POINTER_COUNT
        bne pointer
        fetchAX namesEnd
        jsr writeWord
        forEachStretch writeUpTo
        jmp finishSaving
.endproc

; out:      address = the program's start, AX = where the file's lines end
; raises:   no file, tape error
.proc openProgram
        lda #FILE_PROGRAM
        jsr openToLoad
        lda DRIVE_DATA
        cmp #LINES_FORMAT
        jne raiseTapeError
        jsr readWord
        storeAX startLine
        copyWord programStart, address
        jmp readWord
.endproc

; It does not return.
.proc loadProgram
        jsr openProgram
        storeAX variablesStart
        jsr readUpTo
        setWord memoryTop, RAM_END
        setWord currentLine, 0
        jsr indexLines
        jsr clearAll
        lda DRIVE_DATA
        cmp #VARIABLES_FORMAT
        bne loaded
        jsr loadVariables
loaded: jsr wasTyped
        sta JOURNAL_LOADED
        jsr afterEdit
        jsr flushCache
        copyWord startLine, lineNumber
        .assert NO_START >= $8000, error, "the sign must tell"
        bmi stay
        jsr positionOfTarget
        jmp resumeAt
stay:   loadAX DIRECT_LINE
        jmp endProgram
.endproc

.proc loadVariables
        ldy #0
pointer:
        ldx pointers,y
        .repeat 2, byte
        lda DRIVE_DATA
        sta byte,x
        .endrepeat
        iny
        cpy #POINTER_COUNT
        bne pointer
        jsr readWord
        storeAX namesEnd
        forEachStretch readUpTo
        jsr indexVariables
        jsr forgetSpilledCalls
        jsr forgetCollections
        jmp planCollections
.endproc
