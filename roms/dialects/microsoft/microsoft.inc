; The Microsoft-family dialect: its syntax, its messages, and the statements that only it has.
;
; A routine called translate... reads text and emits code. It fails by ending the block, so it returns only if
; all was well. Unless its contract says otherwise, a routine here clobbers A, X and Y.

.ifndef MICROSOFT_INC
MICROSOFT_INC = 1

.include "translate/translate.inc"
.include "consoles/console.inc"
.include "storage/drive.inc"
.include "dialects/microsoft/keywords.inc"
.include "dialects/microsoft/hooks.inc"

; The machine's constants must give DIRECT_LINE, DIRECT_LINE_SIZE and LINE_BUFFER.

; ---- Keywords and text
.global tokenise, programHasElse
.global formatNumber

; ---- Translating
PRECEDENCE_OR       = 1
PRECEDENCE_AND      = 2
PRECEDENCE_NOT      = 3
PRECEDENCE_RELATION = 4
PRECEDENCE_SUM      = 5
PRECEDENCE_PRODUCT  = 6
PRECEDENCE_SIGN     = 7
PRECEDENCE_POWER    = 8

.globalzp statementIndex
.global failIfDirect, translateUnreservedStatement
.global readName, typeOfName, translateVariable, translateElementAddress, translateSubscripts

; The type of a name or a target, where it is not 0 for a float
TARGET_INTEGER  = $40
TARGET_STRING   = $80
TARGET_RESERVED = $C0           ; a string that the machine keeps itself

.global translateTargets,  translateNamedTarget, emitStore, variableOrFail

; ---- Running
.globalzp dataPosition
.global readNumberItem, readStringItem, restoreData, forgetDataSearches
.global loadIntegerElement, storeIntegerElement, freeBytes
.global newProgram, clearProgramState, finishCommand, continuePosition
.global startBasic, readyPrompt, printUnsigned, printLineSuffix

; ---- Program files
.global translateFileName, writeProgram, loadProgram, finishLoading, isCalledDirectly

; ---- Errors. One row each gives its routine and its message; the host is told the row's index.
.macro forEachError row
        row raiseSyntax,             "SYNTAX"
        row raiseNextWithoutFor,     "NEXT WITHOUT FOR"
        row raiseReturnWithoutGosub, "RETURN WITHOUT GOSUB"
        row raiseOutOfData,          "OUT OF DATA"
        row raiseIllegalQuantity,    "ILLEGAL QUANTITY"
        row raiseOverflow,           "OVERFLOW"
        row raiseOutOfMemory,        "OUT OF MEMORY"
        row raiseUndefinedStatement, "UNDEF'D STATEMENT"
        row raiseBadSubscript,       "BAD SUBSCRIPT"
        row raiseRedimensioned,      "REDIM'D ARRAY"
        row raiseDivisionByZero,     "DIVISION BY ZERO"
        row raiseMismatch,           "TYPE MISMATCH"
        row raiseStringTooLong,      "STRING TOO LONG"
        row raiseTooComplex,         "FORMULA TOO COMPLEX"
        row raiseUndefinedFunction,  "UNDEF'D FUNCTION"
        row raiseIllegalDirect,      "ILLEGAL DIRECT"
        row raiseCannotContinue,     "CAN'T CONTINUE"
        row raiseFileNotFound,       "FILE NOT FOUND"
        row raiseDiskFull,           "DISK FULL"
        forEachMachineError row
.endmacro

.macro declareError routine, message
        .global routine
.endmacro
        forEachError declareError
.global raiseSyntaxAtPosition

.endif
