; The commands: statements that only a line without a number may hold.

.include "dialects/apple1/integer-basic.inc"

LAST_LINE       = 32767
USUAL_AUTO_STEP = 10

.segment "BSS"
lastLine:       .res 2

.segment "CODE"

; RUN [line]
.proc translateRun
        testStatementEnd
        bne fromLine
        loadAX runProgram
        bne emit                ; always
fromLine:
        jsr translateNumber
        loadAX runFromLeft
emit:   jsr appendCall
        jmp finishBlock
.endproc

.proc runProgram
        copyWord programStart, line
        jsr positionOfLine
        jmp clearAndRun
.endproc

.proc runFromLeft
        copyWord value, lineNumber
        jsr positionOfTarget
        fallInto clearAndRun
.endproc

.proc clearAndRun
        jsr clearVariables
        fetchAX position
        jmp restartAt
.endproc

; keyword first[,last]
.proc commandOfRange
        txa
        pha
        jsr translateArguments
        pla
        tax
        fallInto plainCommand
.endproc

; Keyword X's routine may change the program or the variables, which translated code depends on.
.proc plainCommand
        txa
        jsr emitKeywordCall
        jmp emitRestart
.endproc

; keyword number
.proc commandOfNumber
        jsr statementOfNumber
        fallInto emitRestart
.endproc

.proc emitRestart
        emitPositionCall restartAt
        jmp finishBlock
.endproc

; LIST [first[,last]]
.proc translateList
        testStatementEnd
        bne range
        emitCall selectAllLines
        jmp emit
range:  jsr translateArguments
emit:   emitLastCall listLines
.endproc

.proc selectAllLines
        setWord firstArgument, 0
        setWord value, LAST_LINE
        rts
.endproc

; LIST and DEL work on the lines from firstArgument to left.
.proc listLines
        copyWord value, lastLine
        jsr findFirstLine
        bcc done
next:   bit attention
        jmi stopAtCaller
        jsr listLine
        jsr followLink
        bcc done
        jsr isInRange
        bcs next
done:   rts
.endproc

.proc deleteLines
        copyWord value, lastLine
next:   jsr findFirstLine
        bcc done
        ldx #0
        jsr storeLine
        bcc done
        fetchAX lineNumber
        jsr loadInteger
        jsr journalNumber
        jmp next
done:   rts
.endproc

; out:      C set, line and lineNumber, if the range has one
; raises:   range
.proc findFirstLine
        lda firstArgument+1
        ora lastLine+1
        jmi raiseRange
        copyWord firstArgument, lineNumber
        jsr findLine
        fallInto isInRange
.endproc

; out:      C set and lineNumber, unless `line` is beyond lastLine or is the program's end
.proc isInRange
        jsr takeLineNumber
        bcc done
        compareWords lastLine, lineNumber
done:   rts
.endproc

; AUTO first[,step]
.proc translateAuto
        jsr translateArguments
        bcs emit
        setWord operand, USUAL_AUTO_STEP
        emitOperandCall loadInteger
emit:   emitLastCall startAuto
.endproc

; raises:   range
.proc startAuto
        jsr testLeft
        jeq raiseRange
        lda firstArgument+1
        ora value+1
        jmi raiseRange
        copyWord firstArgument, autoNumber
        copyWord value, autoStep
        rts
.endproc
