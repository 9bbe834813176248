; RUN, CLEAR and NEW: the statements that start afresh.

.include "dialects/microsoft/microsoft.inc"

.segment "CODE"

; RUN [line]
.proc translateRun
        testStatementEnd
        bne fromLine
        endBlockWith runProgram
fromLine:
        jsr scanLineNumber
        emitOperandCall runFromLine
        jmp endBlock
.endproc

.proc runProgram
        copyWord programStart, line
        jsr positionOfLine
        jmp clearAndResume
.endproc

; in:       AX = the line's number
.proc runFromLine
        storeAX lineNumber
        jsr positionOfTarget
        jmp clearAndResume
.endproc

; CLEAR [string space]. All free memory is string space here, so the number is worked out and ignored.
.proc translateClear
        testStatementEnd
        beq alone
        jsr translateNumber
        jsr expectStatementEnd
alone:  emitPositionCall clearAt
        jmp endBlock
.endproc

; in:       AX = the position to go on from
.proc clearAt
        storeAX position
        fallInto clearAndResume
.endproc

.proc clearAndResume
        jsr closeAllFiles
        jsr clearVariables
        jsr clearProgramState
        jsr flushCache
        jmp resumeAt
.endproc

; NEW
.proc translateNew
        jsr expectStatementEnd
        emitCall newProgram
        endBlockWith finishCommand
.endproc

; Forgets the program, and all that depends on it.
.proc newProgram
        jsr eraseProgram
        jsr isCalledDirectly
        ror
        sta JOURNAL_ERASED
        lda #0
        sta programHasElse
        fallInto clearProgramState
.endproc

; Forgets what the dialect remembers of a run: where READ and CONT would go on.
.proc clearProgramState
        lda #0
        sta continuePosition+1
        jsr forgetDataSearches
        jmp restoreData
.endproc
