; GOTO, GOSUB, RETURN, ON and IF. Each ends its block.

.include "dialects/microsoft/microsoft.inc"

.segment "CODE"

; out:      position = that of line `lineNumber`
; raises:   syntax, undefined statement
.proc positionOfTarget
        lda lineNumber+1
        cmp #>LINE_NUMBER_LIMIT
        jcs raiseSyntax
        jsr findLine
        jcc raiseUndefinedStatement
        jmp positionOfLine
.endproc

; GO TO line
.proc translateGo
        expect TOKEN_TO
        fallInto translateGoto
.endproc

; GOTO line
.proc translateGoto
        jsr scanLineNumber
        jsr emitExitToLine
        jmp endBlock
.endproc

; GOSUB line
.proc translateGosub
        jsr scanLineNumber
        copyWord operand, lineNumber
        jsr skipStatement
        emitPositionCall pushReturn
        copyWord lineNumber, operand
        jsr emitExitToLine
        jmp endBlockHere
.endproc

; RETURN
.proc translateReturn
        jsr expectStatementEnd
        endBlockWith returnFromSubroutine
.endproc

; ON choice GOTO line,... and ON choice GOSUB line,...
.proc translateOn
        jsr translateNumber
        lda token
        cmp #TOKEN_GOTO
        beq known
        cmp #TOKEN_GOSUB
        jne failSyntax
known:  pha
        copyWord code, site
        emitInstruction OPCODE_LDY_IMMEDIATE, 0         ; the choices, counted below
        pla
        cmp #TOKEN_GOTO
        bne subroutine
        emitCall chooseJump
        jmp choice
subroutine:
        lda textIndex
        pha
        jsr skipStatement
        emitPositionCall chooseSubroutine
        pla
        sta textIndex

choice: jsr nextToken
        jsr scanLineNumber
        jsr emitExitToLine
        ldy #1
        lda (site),y
        clc
        adc #1
        sta (site),y
        lda token
        cmp #','
        beq choice
        jsr skipStatement
        jmp endBlockHere
.endproc

; IF condition THEN statements, IF condition THEN line, IF condition GOTO line; perhaps with ELSE
.proc translateIf
        jsr translateCondition
        lda token
        cmp #TOKEN_GOTO
        beq goto
        expect TOKEN_THEN
        cmp #TOKEN_GOTO
        beq goto
        unlessBetween '0', '9', statements
        bcc number              ; always
goto:   jsr nextToken
number: emitInstruction OPCODE_BEQ, EXIT_SIZE
        jsr scanLineNumber
        jsr emitExitToLine
        jsr emitFalseExit
        jmp endBlock

statements:
        emitInstruction OPCODE_BNE, EXIT_SIZE
        jsr emitFalseExit
        jmp endBlockHere
.endproc

; Emits the exit of a false IF: to its ELSE, or else to the next line. The text stays where it is.
.proc emitFalseExit
        lda programHasElse
        beq nextLine
        jsr findElse
        bcc nextLine
        lda textIndex
        pha
        sty textIndex
        jsr nextToken
        unlessBetween '0', '9', statements
        jsr scanLineNumber
        jsr emitExitToLine
        jmp restore
statements:
        jsr emitExitHere
restore:
        pla
        tay
        jmp rereadToken
nextLine:
        jsr lineEndToOperand
        jmp emitExitToPosition
.endproc

; Each ELSE belongs to the nearest IF before it that has none.
; out:      C set and Y = the index of this IF's, if there is one
.proc findElse
        ldx #0                  ; the IFs passed that still lack theirs
        ldy textIndex
        dey
next:   iny
        lda (text),y
        beq none
        cmp #TOKEN_IF
        bne notIf
        inx
notIf:  cmp #ELSE_VALUE
        bne next
        dex
        bpl next
        rts                     ; C set by the match
none:   clc
        rts
.endproc
