; Sinclair BASIC: what the ZX81's and the Spectrum's have in common. Each has a folder for the rest.
;
; Tokenised text is ASCII and tokens, with no spaces but those inside a name. Two things in it are in the machine's
; own codes, and may hold any byte: a string literal, which is a quote, a 16-bit length and its codes; and the rest of
; the line after REM. A statement's position is that of the zero, colon or THEN before it.
;
; A routine called translate... reads text and emits code. It fails by ending the block, so it returns only if
; all was well. Unless its contract says otherwise, a routine here clobbers A, X and Y.

.ifndef SINCLAIR_INC
SINCLAIR_INC = 1

.include "translate/translate.inc"
.include "consoles/sinclair/screen.inc"
.include KEYWORDS

LAST_LINE_NUMBER = 9999
LITERAL_HEAD     = 3

DIRECT_HEAD = DIRECT_LINE + 1   ; its link and number, after a zero like the one before any line
DIRECT_TEXT = DIRECT_HEAD + LINE_TEXT

; ---- Text
ROLE_STATEMENT = $80            ; a keyword may start a statement,
ROLE_INSIDE    = $40            ;   come later in one,
ROLE_PART      = $01            ;   or even have a digit straight after it

AFTER_NAME     = 'A'            ; in previousToken
WRITING_MARGIN = 8              ; how far the tokeniser may write beyond writingEnd

.globalzp reading, readingEnd, writing, writingEnd, cursor
.globalzp ALIAS_COUNT
.global roles, aliased, tokeniseLine, tokeniseExpression, isLetter, isLetterOrDigit
.global peekAscii, previousToken, statementToken, matchKeyword
.global settleText, textFromCursor, enterStatement, passToken, passStatement, findKeyword, lineEndAt, statementAt

; ---- Translating
PRECEDENCE_OR       = 1
PRECEDENCE_AND      = 2
PRECEDENCE_NOT      = 3
PRECEDENCE_RELATION = 4
PRECEDENCE_SUM      = 5
PRECEDENCE_PRODUCT  = 6
PRECEDENCE_SIGN     = 7
PRECEDENCE_POWER    = 8
PRECEDENCE_FUNCTION = 9

.globalzp checking, flowEnds
.global checkText, emitPace, translateArgument, translatePair, translateSlices, finishString
.global readName, readLetter, forgetNames, translateVariable, emitNumberRead, emitNumberWrite, emitNamedCall
.global translateElement, translateStringPart, translateSubscripts
.globalzp targetKind
.global translateTarget, emitStore, translateAnswer, translateQuotedAnswer, translateItems, translateItem
.global beginInput, endInput, askString, usePaper

; The second byte of a variable's name. A long name has its place among the spellings, which is below these.
NAME_STEP   = $40               ; a loop is three variables in a row
NAME_LIMIT  = $41
NAME_PLACE  = $42
NAME_STRING = TYPE_BIT

; ---- Running
.global toNearest, toWhole, toWholeByte, wholeToLeft, toIndex, popWhole, popWholeByte, half
.global toSignedByte, makeLateVariable, formatNumber
.global newBody, copyString, singleCode, emptyString, planCollections, fillSlice, keepIfTrue
.global dimensionString, openString, storeString, wholeString, pickRow, pickLast, sliceOne, sliceToEnd, sliceTo
.global evaluate, failure, noteFailure, raiseFailure, evaluateString, guardDepth
.globalzp expressionTop
.global currentLine, listAround, recallLine, recalling, selectLine, printUnsigned, writeNumber, writeText
.global continuePosition, clearAll, eraseAll, isUsableTop, forgetRun, storeEnteredLine, markFaultAt, finishQuietly
.global forgetSpilledCalls, indexVariables, namesEnd
.global startBasic, promptAfterReport, suspended, announceReport, showReport, prepareReport
.global prompt, announceRunning, announceEnded, readBuffer, refuseLine, refuseNumber
.global journalEditedLine, wasTyped
.global reportCode, reportWords, reportLine, reportStatement, reportNeedsWords

; ---- Reports: routine, code, and the Spectrum's words. The ZX81 has words only for those that it never had.
.macro forEachReport row
        row reportFinished,          '0', "OK"
        row raiseNextWithoutFor,     '1', "NEXT without FOR"
        row raiseUnknownVariable,    '2', "Variable not found"
        row raiseBadSubscript,       '3', "Subscript wrong"
        row raiseOutOfMemory,        '4', "Out of memory"
        row raiseOutOfScreen,        '5', "Out of screen"
        row raiseOverflow,           '6', "Number too big"
        row raiseReturnWithoutGosub, '7', "RETURN without GOSUB"
        row reportStopped,           '9', "STOP statement"
        row raiseIllegalQuantity,    'A', "Invalid argument"
        row raiseOutOfRange,         'B', "Integer out of range"
        row raiseSyntax,             'C', "Nonsense in BASIC"
        row raiseScrollRefused,      'D', "BREAK - CONT repeats"
        row raiseOutOfData,          'E', "Out of DATA"
        row raiseInvalidColour,      'K', "Invalid colour"
        row raiseBadRamTop,          'M', "RAMTOP no good"
        row raiseInvalidStream,      'O', "Invalid stream"
        row raiseUndefinedFunction,  'P', "FN without DEF"
        row raiseBadParameters,      'Q', "Parameter error"
        row raiseStopInInput,        REPORT_STOP_IN_INPUT,    "STOP in INPUT"
        row raiseForWithoutNext,     REPORT_FOR_WITHOUT_NEXT, "FOR without NEXT"
        row raiseBreak,              REPORT_BREAK,            "BREAK into program"
        row raiseNoZ80,              'C', "USR calls Z80 code, and this machine has a 6502"
        row raiseNoStorage,          'F', "The drive has only SAVE, LOAD and VERIFY"
        row raiseNoFile,             'F', "No file has that name"
        row raiseDiskFull,           'F', "The disk is full"
        row raiseTapeError,          'R', "Tape loading error"
        row raiseNoRoomForLine,      'G', "No room for line"
        row raiseLineTooLong,        'G', "A line may have 4096 characters"
.endmacro

.macro declareReport routine, code, words
        .global routine
.endmacro
        forEachReport declareReport

; ---- Supplied by the machine and its half of the dialect
.global printReport             ; from reportCode, reportWords, reportLine and reportStatement
.global beginCommand            ; C is set if the screen shows the listing that follows an edit
.global beginPrint              ; before PRINT and LIST
.global beginAnswer             ; the user is about to type
.global afterClear              ; by RUN
.global afterNew                ; by NEW
.global afterEdit               ; a line has changed, or the whole program
.global afterReport             ; tidies up whatever a statement had begun
.global beforePeek              ; brings the system variable at `address` up to date
.global afterPoke               ; acts on a change to it
.global translateOwnItem        ; C set if `token` began an item that only this machine's PRINT has
.global translateOwnSeparator   ; the same for a separator, which is in A too and is not passed
.global translateParameter      ; C set if `name` is a function's parameter, and is now the operand just read
.global isKeywordHere           ; C clear if token X + FIRST_TOKEN is only a name in this statement. Clobbers A
.global tokenTimes              ; for `emitPace`: a token or character and its time, in three bytes; then a zero

; Sets N if a number is negative. Clobbers A.
.macro loadSign number
        .local integer, done
        lda number+EXPONENT
        beq integer
        lda number+SIGN
        jmp done
integer:
        lda number+INTEGER+1
done:
.endmacro

.endif
