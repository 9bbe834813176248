; SAVE and LOAD.

.include "dialects/sinclair/sinclair.inc"
.include "dialects/sinclair/storage.inc"

.segment "CODE"

; SAVE name
.proc translateSave
        jsr translateFileName
        emitLastCall saveFromHere
.endproc

; A program that saves itself goes on from the next line when it is loaded.
.proc saveFromHere
        jsr locateCaller
        jsr lineAtPosition
        bit lineNumber+1
        bmi save                ; outside the program, which is NO_START
        incrementWord lineNumber
save:   fetchAX lineNumber
        jmp saveProgram
.endproc

; LOAD name
.proc translateLoad
        jsr translateFileName
        emitLastCall loadProgram
.endproc
