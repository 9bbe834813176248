; SAVE and LOAD.

.include "dialects/microsoft/microsoft.inc"

.segment "CODE"

; SAVE [name]
.proc translateSave
        jsr translateFileName
        emitLastCall save
.endproc

.proc save
        lda #COMMAND_OPEN_TO_WRITE
        ldx #FILE_PROGRAM
        jsr openTransfer
        jmp writeProgram
.endproc

; LOAD [name]
.proc translateLoad
        jsr translateFileName
        jsr expectStatementEnd
        endBlockWith load
.endproc

.proc load
        lda #COMMAND_OPEN_TO_READ
        ldx #FILE_PROGRAM
        jsr openTransfer
        jcs raiseFileNotFound
        jsr readWord            ; where it was saved from
        jmp loadProgram
.endproc
