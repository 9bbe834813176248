; The runtime: what translated code calls. It knows no dialect's syntax.
;
; The machine map holds, from the bottom up:
;   programStart     the tokenised lines
;   variablesStart   simple variables, which never move
;   variablesEnd     a gap, so that a new variable seldom moves the arrays. It counts as free
;   arraysStart      arrays
;   arraysEnd        free memory
;   stringsStart     string bodies, up to memoryTop
;
; The machine's constants must give RAM_END and TRUE_VALUE.
; Unless its contract says otherwise, a routine here clobbers A, X, Y, `right` and the scratch pointers.

.ifndef RUNTIME_INC
RUNTIME_INC = 1

.include "system/interrupts.inc"
.include "numbers/numbers.inc"
.include "machine.inc"

; Between statements the 6502's stack is empty, so this always holds the return address of the
; outermost call from translated code. It tells errors where they are, and NEXT and RETURN replace it.
CALL_SITE = $01FE

; Stack bytes kept free by whatever recurses, for the deepest routine that does not and an interrupt.
STACK_RESERVE = 56

; ---- Memory
.globalzp programStart, variablesStart, variablesEnd, arraysStart, arraysEnd, stringsStart, memoryTop
.globalzp address, source, destination, count   ; far scratch pointers, and a length
.globalzp near                                  ; a scratch pointer into the system map
.globalzp target                                ; the array element or string that awaits a value
.global wanted, makeRoom, hasRoom, widenGap, closeGap
.global moveMemory, zeroMemory, fillMemory

; ---- Lines: the next line's address, the number, the text, a zero. A high address byte of 0 ends the program.
LINE_LINK   = 0
LINE_NUMBER = 2
LINE_TEXT   = 4

NO_LINE = $FFFF                 ; the number of a typed line, to the host too

; A position is the address of a statement, or of the colon or zero before it.
; So a line's position is one below its address.
.globalzp position, line, lineNumber
.global indexLines, findLine, followLink, positionOfLine, takeLineNumber, lineAtPosition
.global journalTypedLine
.global newLine, storeLine, eraseProgram, relocateLinks, measureChange, spliceLine, oldEnd, growth

; ---- Simple variables: two bytes of name, then a packed number or a string descriptor
NAME_SIZE     = 2
VARIABLE_SIZE = NAME_SIZE + PACKED_SIZE

; Bit 7 of a name's first and second byte gives its type: 00 float, 01 string, 10 function, 11 integer.
TYPE_BIT = $80

.globalzp name
.global findVariable, findOrMakeVariable, forgetVariables, indexVariable

; ---- Numbers on the move
.globalzp valueTop
.global stackedLow, stackedHigh
.global loadInteger, loadByte, loadVariable, storeNumber
.global integerToRight, constantToRight, variableToRight, addressToRight, leftToRight
.global pushLeft, popLeft, popRight, popBeneath, emptyValueStack, compareInteger
VALUE_STACK_SIZE = 128          ; also the distance between the columns of `stacked`

; Forms of the operators (see operators.s), for arithmetic that is written by hand
.global addConstant, addVariable, addInteger, addStacked, subtractVariable, subtractStacked, subtractInteger
.global multiplyConstant, multiplyVariable, multiplyInteger, multiplyStacked
.global divideInteger, divideVariable, divideStacked, compareVariable

; A truth is in A and the Z flag: not zero for true.
.global testLeft, truthToLeft, pushTruth, andTruths, orTruths

; ---- Arrays: name, whole size, number of dimensions, the extents from last to first (high byte first), elements
ARRAY_SIZE       = 2
ARRAY_DIMENSIONS = 4
ARRAY_EXTENTS    = 5

.globalzp array, dimensions
.global findArray, makeArray, nextArray, firstElement, elementSize, multiplyCount, factor
.global slotFor, slotsUsed, unbindSlots, pushSubscript, element1, element2, elementN, timesFiveLow, timesFiveHigh
SLOT_COUNT = 128

; Supplied by the dialect, for a use of `name` with `dimensions` before any DIM: makes the array, or raises an error.
.global supplyArray

; ---- Strings. A descriptor is a length and an address. The one being worked on is "the string".
DESCRIPTOR_SIZE = 3

; A machine may ask for lengths of 16 bits. The high byte then follows the address in a descriptor, and the dialect
; supplies the routines that make and compare bodies.
.ifndef LONG_STRINGS
LONG_STRINGS = 0
.endif
DESCRIPTOR_PAGES = 3

.if LONG_STRINGS
MOST_PENDING_STRINGS = 48
.else
MOST_PENDING_STRINGS = 12
.endif

.globalzp stringLength, stringAddress, pendingStrings
.global pendingLength, pendingLow, pendingHigh, pendingPages, pushStringAtX, describeAtTarget
.global loadText, loadString, pushString, popString, newString, assignFresh, assignCopy, assignStored
.global concatenate, compareStrings
.global lengthOfString, codeOfString, characterString, stringOfCode, keepFront, keepBack, dropFront
.global collectRecent, collectAll, forgetCollections, pagesAfterCollection

; ---- Open loops and subroutine calls
FRAME_COUNT = 128

.globalzp frameTop
.global frameVariableLow, frameVariableHigh, framePositionLow, framePositionHigh, frameCodeLow, frameCodeHigh
.global closeAllFrames, resumeFrame, pushReturn, pushReturnBeyond, returnFromSubroutine
.global chooseJump, chooseSubroutine
.global openLoop, setLimit, setStep, enterLoop, nextLoop, nextNewestLoop

; The size of a jump in translated code, which GOSUB and ON step over.
EXIT_SIZE = 5

; ---- Supplied by constants.s, or by a dialect that has no floats
.global loadConstant

; ---- Supplied by the dialect, if its image leaves out memory.s
.global clearVariables          ; forgets them all

; ---- Supplied from above. None returns.
.global resumeAt                ; runs the program from `position`, after any detour
.global attendAt                ; acts on `attention`; the program can go on at `position`
.global raiseOutOfMemory, raiseBadSubscript, raiseRedimensioned, raiseStringTooLong, raiseTooComplex
.global raiseNextWithoutFor, raiseReturnWithoutGosub

; Makes frame Y lead back to the position AX, whose code follows the outermost call. Clobbers A.
.macro markFrame
        sta framePositionLow,y
        txa
        sta framePositionHigh,y
        lda CALL_SITE
        sta frameCodeLow,y
        lda CALL_SITE+1
        sta frameCodeHigh,y
.endmacro

; Copies `size` bytes of an unpacked number, from offset `first`, to entry X of a table that has a column
; for each offset. Clobbers A.
.macro numberToColumns number, table, columnSize, first, size
        .repeat size, byte
        lda number + first + byte
        sta table + (first + byte) * columnSize,x
        .endrepeat
.endmacro

; The reverse of numberToColumns. Clobbers A.
.macro columnsToNumber table, columnSize, number, first, size
        .repeat size, byte
        lda table + (first + byte) * columnSize,x
        sta number + first + byte
        .endrepeat
.endmacro

.endif
