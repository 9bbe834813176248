; Integer BASIC: whole numbers, arrays and strings of fixed room, and syntax that is checked as a line is entered.
;
; A routine called translate... reads text and emits code. It fails by ending the block, so it returns only if
; all was well. Unless its contract says otherwise, a routine here clobbers A, X and Y.

.ifndef INTEGER_BASIC_INC
INTEGER_BASIC_INC = 1

.include "translate/translate.inc"
.include "consoles/apple1/terminal.inc"
.include "dialects/apple1/keywords.inc"

; Numbers are always in the integer form, and never -32768.
value  = left + INTEGER
second = right + INTEGER

; ---- Text. A stored line has no spaces outside quotes.
REMARK_BIT = $80                ; set in each character after REM, so that none is a colon or a quote

.global tokenise, listLine, checkLine, scanWholeNumber
.global checking                ; bit 7 is set while a line is translated only to find its faults

; ---- Variables lie one after another from variablesStart to arraysEnd. They never move, and only the newest can grow.
; Every numeric one is an array, whose first element is packed as the runtime's numbers are.
ELEMENT_COUNT  = 0              ; 2 bytes
SCALAR         = 2              ; 0, the mark of an integer
FIRST_ELEMENT  = 3              ; 2 bytes each

STRING_ROOM     = 0
STRING_LENGTH   = 1
FIRST_CHARACTER = 2

; A name is two bytes: twice its letter's place in the alphabet, and one of these or a digit's value.
NO_SUFFIX     = 10
STRING_SUFFIX = 11

.global readName, isStringName, variableToOperand, scalarToOperand
.global dimensionNumbers, dimensionString, loadElement, selectElement, storeElement
.global loadWhole, loadTail, loadSlice, loadCharacter, compareTexts, lengthToLeft
.global selectString, selectTail, assignString

; ---- Translating
PRECEDENCE_OR       = 1
PRECEDENCE_AND      = 2
PRECEDENCE_RELATION = 3
PRECEDENCE_SUM      = 4
PRECEDENCE_PRODUCT  = 5
PRECEDENCE_POWER    = 6

.global emitPace, finishBlock, translateArguments, emitKeywordCall
.global startsText, translateText, translateSubscript,  translateTarget, emitStore

; ---- Running
.global negateLeft, logicalNot, firstArgument
.global closeCalls, closeLoops
.global prepareBasic, prompt, autoNumber, autoStep, restartAt, makeRoomForListing
.global finishRun, stopAtCaller, failAtCaller, printInteger, formatLeft
.global journalHimem, journalLomem, journalNumber, scratchProgram

; Calls and loops are apart, so each has a fixed share of the runtime's frames.
MOST_OPEN  = 8
FIRST_CALL = 1
FIRST_LOOP = FIRST_CALL + MOST_OPEN
LAST_FRAME = FIRST_LOOP + MOST_OPEN - 1

; ---- Errors. One row each gives its routine and its name; the host is told the row's index.
.macro forEachError row
        row raiseSyntax,             "SYNTAX"
        row raiseOverflow,           ">32767"
        row raiseTooLong,            "TOO LONG"
        row raiseIllegalQuantity,    ">255"
        row raiseBadBranch,          "BAD BRANCH"
        row raiseReturnWithoutGosub, "BAD RETURN"
        row raiseNextWithoutFor,     "BAD NEXT"
        row raiseTooManyCalls,       ">8 GOSUBS"
        row raiseTooManyLoops,       ">8 FORS"
        row raiseRange,              "RANGE"
        row raiseRedimensioned,      "DIM"
        row raiseMemoryFull,         "MEM FULL"
        row raiseBadPosition,        "STRING"
        row raiseStringTooLong,      "STR OVFL"
        row raiseNoEnd,              "END"
        row raiseNoUsr,              "NO USR"
.endmacro

errorCount .set 0
.macro declareError routine, name
        .global routine
        .ident(.concat("INDEX_OF_", .string(routine))) = errorCount
        errorCount .set errorCount + 1
.endmacro
        forEachError declareError
.global printError              ; the one whose index is Y

; ---- Supplied by the machine
.global callFromBasic           ; the machine code at AX

.endif
