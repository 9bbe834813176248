; The translator: turns BASIC, when it is first reached, into 6502 calls on the runtime.
;
; The code goes into a cache that the program cannot see, and that may be emptied between any two statements.
; Translation raises no error. At a fault it emits a call that raises one, so all that comes before still happens.
;
; Unless its contract says otherwise, a routine here clobbers A, X and Y.

.ifndef TRANSLATE_INC
TRANSLATE_INC = 1

.include "runtime/runtime.inc"

OPCODE_AND_IMMEDIATE = $29
OPCODE_BEQ           = $F0
OPCODE_BIT_ZERO_PAGE = $24
OPCODE_BMI           = $30
OPCODE_BNE           = $D0
OPCODE_BPL           = $10
OPCODE_JMP           = $4C
OPCODE_JSR           = $20
OPCODE_LDA_IMMEDIATE = $A9
OPCODE_LDA_ZERO_PAGE = $A5
OPCODE_LDX_IMMEDIATE = $A2
OPCODE_LDX_ZERO_PAGE = $A6
OPCODE_LDY_IMMEDIATE = $A0
OPCODE_RTS           = $60
OPCODE_STA_ABSOLUTE  = $8D
OPCODE_STA_ZERO_PAGE = $85
OPCODE_STX_ZERO_PAGE = $86

CALL_SIZE         = 3
OPERAND_CALL_SIZE = 7           ; lda #low, ldx #high, jsr routine

; ---- Reading the text. `token` is the character at text + textIndex, and never a space.
.globalzp text, textIndex, textEnd, token
.global seekPosition, nextToken, rereadToken, expectToken, positionToOperand
.global readLiteral, emitTextCall, scanLineNumber, scanNumber, scanSignedNumber
LINE_NUMBER_LIMIT = 64000

; ---- Statements, which colons divide
.globalzp lineZero
.global expectStatementEnd, skipStatement, scanToStatementEnd, skipLine, lineEndToOperand

; ---- The cache: code grows up from its start, and a pool of entries down from its end
ENTRY_SIZE      = 7
ENTRY_CODE_HIGH = ENTRY_SIZE - 1        ; NOT_A_BLOCK in an entry that records none
NOT_A_BLOCK     = $FF

.globalzp code, pool, entry, site, blockEnds
.global flushCache, cacheIsLow, findBlock, recordBlock, newDataEntry, nextCodePage, locateCaller
.global dropEntries

; ---- Emitting
.globalzp operand
.global appendByte, appendPair, appendCall, appendOperandCall, appendExit, advanceCode

; ---- Blocks, and the jumps between them
.globalzp translatorStack                       ; the stack pointer as the block began
.global spills, translateOnFreshStack
.global translateAt, endBlock, endBlockWithCall, failSyntax, failMismatch, failOutOfMemory
.global emitExitHere, emitExitToPosition, emitExitToLine, emitLoopBack, endBlockHere
.global endSubroutine, emitLateCall, bindLate

; ---- For a debugger
.global emitLineReport, emitDetourAfterWait

; ---- Expressions. `kind` says what the one just read is, and where its value will be.
KIND_INTEGER  = 0               ; nothing is emitted yet for these three; `operand` is the value,
KIND_CONSTANT = 1               ;   the address of a float in the pool,
KIND_VARIABLE = 2               ;   or the address of a variable
KIND_NUMBER   = 3               ; in left
KIND_TRUTH    = 4               ; in A and Z
KIND_STORED   = $80             ; bit 7 marks the strings: a variable's or a literal,
KIND_SLICE    = $81             ;   a part of another,
KIND_FRESH    = $82             ;   or one that nothing owns

.globalzp kind, leftIsBusy
.global translateExpression, translateAbove, translateNumber, translateString, translateCondition
.global translateBracketedNumber, emitLoad, emitSaveLeft, emitNegation, literalFromLeft

; An operator is a row of `operatorForms`, plus a mask of LESS, EQUAL and GREATER if it is a relation.
; Its routine for each form is listed below; one that does not apply is 0.
FORM_STACKED  = KIND_NUMBER     ; after the three that take a KIND as their operand
FORM_PLAIN    = 4               ; on left and right; only needed if their order matters
FORM_TRUTHS   = 5
FORM_STRINGS  = 6
FORM_MIXED    = 7               ; on a string and then a number; it gives a part of that string
OPERATOR_ROW  = 8
RELATION_MASK = LESS | EQUAL | GREATER

; ---- Supplied by statements.s, or by a dialect that leaves that out
.global translateStatements     ; from `text` on, until it ends the block

; ---- Supplied by the dialect
.global translateStatement      ; one, whose first token is in X
.global endProgram              ; run after the last line, with its position in AX
.global translatePrimary        ; an operand, with any sign
.global precedences             ; by token; 0 for one that is no operator
.global readOperator            ; A = the operator at `token`, which it passes
.global operatorFormsLow, operatorFormsHigh
.globalzp STORED_PLUS, STORED_MINUS     ; what its tokeniser makes of an exponent's sign
.global positionOfTarget        ; position = where a jump to lineNumber leads; it may raise an error
.global raiseSyntax, raiseMismatch

; ---- Idioms. Each clobbers A, X and Y. One with Last in its name also returns from the routine that it is in.

.macro emitCall routine
        loadAX routine
        jsr appendCall
.endmacro

; The routine gets `operand` in AX.
.macro emitOperandCall routine
        loadAX routine
        jsr appendOperandCall
.endmacro

; The routine gets in AX the position that the text has reached.
.macro emitPositionCall routine
        jsr positionToOperand
        emitOperandCall routine
.endmacro

.macro emitLastCall routine
        loadAX routine
        jmp appendCall
.endmacro

.macro emitLastOperandCall routine
        loadAX routine
        jmp appendOperandCall
.endmacro

.macro emitLastPositionCall routine
        jsr positionToOperand
        emitLastOperandCall routine
.endmacro

; Ends the block with a call to a routine that never returns: one that raises an error, or goes elsewhere.
.macro endBlockWith routine
        loadAX routine
        jmp endBlockWithCall
.endmacro

; Calls the code for the expression at `position`, and returns. If there is none yet, `reader` translates it, and
; leaves through endSubroutine.
.macro runAsSubroutine reader
        .local run
        jsr findBlock
        bcs run
        with translateAt, reader
run:    jmp (entry)
.endmacro

; Leaves what follows this statement to another block, so that it is not translated ahead of time. Clobbers only A.
.macro closeBlockAfterThis
        lda #1
        sta blockEnds
.endmacro

; An instruction of two bytes, whose second is X.
.macro emitWithX opcode
        lda #opcode
        jsr appendPair
.endmacro

; An instruction of two bytes, both constant.
.macro emitInstruction opcode, argument
        ldx #argument
        emitWithX opcode
.endmacro

; Passes the given token, or fails.
.macro expect wantedToken
        lda #wantedToken
        jsr expectToken
.endmacro

.macro expectLast wantedToken
        lda #wantedToken
        jmp expectToken
.endmacro

; For a list: if `token` is a comma, passes it and goes back to `item`.
.macro repeatAfterComma item
        .local ended
        lda token
        cmp #','
        bne ended
        jsr nextToken
        jmp item
ended:
.endmacro

; Sets Z if `token` ends a statement, and leaves it in A.
.macro testStatementEnd
        .local done
        lda token
        beq done
        cmp #':'
done:
.endmacro

.endif
