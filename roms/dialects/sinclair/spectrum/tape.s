; SAVE, LOAD and VERIFY, of a program or a stretch of memory. The file of a stretch is its address, then its bytes.

.include "dialects/sinclair/sinclair.inc"
.include "dialects/sinclair/storage.inc"

SCREEN_END = ATTRIBUTES + ROWS * COLUMNS

.segment "BSS"
verifying:      .res 1          ; a flag
codeLength:     .res 2

.segment "CODE"

; SAVE name [LINE line | CODE address, length | SCREEN$]
.proc translateSave
        jsr translateFileName
        lda token
        cmp #TOKEN_LINE
        beq fromLine
        cmp #TOKEN_CODE
        beq stretch
        cmp #TOKEN_SCREEN
        beq screen
        cmp #TOKEN_DATA
        jeq translateStorage
        setWord operand, NO_START
        emitLastOperandCall saveProgram
fromLine:
        jsr nextToken
        jsr translateNumber
        emitCall toWhole
        emitLastCall saveProgram
stretch:
        jsr nextToken
        jsr translatePair
        emitLastCall saveCode
screen: jsr nextToken
        emitLastCall saveScreen
.endproc

.proc saveScreen
        setWord codeLength, SCREEN_END - PIXELS
        loadAX PIXELS
        jmp saveStretch
.endproc

; in:       the address set aside, left = the length
.proc saveCode
        jsr toWhole
        storeAX codeLength
        jsr popWhole
        fallInto saveStretch
.endproc

; in:       AX = the address, codeLength
.proc saveStretch
        storeAX address
        lda #FILE_CODE
        jsr openToSave
        fetchAX address
        jsr writeWord
        addWords address, codeLength, count
        fetchAX count
        jsr writeUpTo
        jmp finishSaving
.endproc

; LOAD and VERIFY: name [CODE [address[, length]] | SCREEN$]. A file knows its own length.
; in:       X = the keyword
.proc translateLoad
        emitWithX OPCODE_LDA_IMMEDIATE
        emitCall holdKeyword
        jsr translateFileName
        lda token
        cmp #TOKEN_CODE
        beq stretch
        cmp #TOKEN_SCREEN
        beq screen
        cmp #TOKEN_DATA
        jeq translateStorage
        emitLastCall loadOrVerifyProgram
screen: jsr nextToken
        setWord operand, PIXELS
        emitLastOperandCall loadCodeAt
stretch:
        jsr nextToken
        testStatementEnd
        bne placed
        emitLastCall loadCode
placed: jsr translateNumber
        emitCall toWhole
        emitCall loadCodeAt
        lda token
        cmp #','
        bne done
        jsr nextToken
        jmp translateNumber
done:   rts
.endproc

.proc holdKeyword
        .assert TOKEN_VERIFY < TOKEN_LOAD, error, "the comparison must tell"
        cmp #TOKEN_LOAD
        lda #0
        sbc #0
        sta verifying
        rts
.endproc

; Only the lines are verified.
.proc loadOrVerifyProgram
        bit verifying
        jpl loadProgram
        jsr openProgram
        cmp variablesStart
        bne differs
        cpx variablesStart+1
        bne differs
        ldy #0
next:   lda DRIVE_DATA
        cmp (address),y
        bne differs
        jsr stepAddress
        compareWords address, variablesStart
        bcc next
        rts
differs:
        jmp raiseTapeError
.endproc

.proc loadCode
        lda #FILE_CODE
        jsr openToLoad
        jsr readWord
        storeAX address
        jmp transferCode
.endproc

; in:       AX = the address, in place of the file's own
.proc loadCodeAt
        storeAX address
        lda #FILE_CODE
        jsr openToLoad
        jsr readWord
        fallInto transferCode
.endproc

; raises:   out of range, if it would reach what POKE cannot; tape error
.proc transferCode
        bit verifying
        bmi verify
        lda address+1
        cmp #>POKE_START
        bcc outside
        addWords address, DRIVE_LEFT, count
        jcc readToEnd
        ora count
        jeq readToEnd
outside:
        jmp raiseOutOfRange
verify: jsr compareToEnd
        jcs raiseTapeError
        rts
.endproc
