; Hands a statement to its keyword's handler.

.include "dialects/microsoft/microsoft.inc"

.segment "ZEROPAGE"
statementIndex: .res 1          ; the textIndex at which this statement starts

.segment "CODE"

; in:       X = token, which does not end a statement
.proc translateStatement
        lda textIndex
        sta statementIndex
        jsr paceStatement
        ldx token
        jpl translateAssignment
        dispatchKeyword statementsLow, statementsHigh
.endproc

; Fails in a line that was typed at the prompt.
.proc failIfDirect
        lda text+1
        cmp programStart+1
        bcc direct
        rts
direct: endBlockWith raiseIllegalDirect
.endproc
