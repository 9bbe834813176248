; The console of the ZX81 and the Spectrum: an upper window for programs, and a lower one for typing and reports.
;
; A "code" is one of the machine's own characters. The ROM's words and tokenised text are in ASCII.
; Unless its contract says otherwise, a routine here clobbers A, X and Y, but none of the runtime's scratch.

.ifndef SCREEN_INC
SCREEN_INC = 1

.include "consoles/console.inc"

; ---- Windows
UPPER = 0
LOWER = 1
PAPER = 2                       ; LPRINT's: only the transcript sees it

.globalzp window, row, column   ; a column of COLUMNS, or the row below the window, waits for more to be printed
.globalzp lowerTop, clipping, afterSpace
.global rows, columns, parkPosition, useWindow, useUpper, useLower, homeWindows, clearLower
.global putCell, moveTo

; ---- The transcript: ASCII, with each machine's graphics above it
.globalzp muted
.global startTranscript, record, recordNewLine, recordWrap, startFreshLine

; ---- Keys
.global startKeyboard, awaitKey, takeKey, currentKey, tickKeyboard, waitFrames, waitForKey, startWaiting

; ---- The editor. The text typed is from LINE_BUFFER up to `before`.
LINE_UP     = 3                 ; more reasons for editLine to return
LINE_DOWN   = 4
LINE_RECALL = 5

.globalzp before
.global answering, pasted, quoted
.global emptyLine, anchorEditor, editLine, insertCode, markFault, settleLine

; ---- Supplied by each machine's console
.global printCode               ; A; it keeps X and Y
.global printVisibly            ; the same, but no code has any effect but to be seen
.global drawCode                ; A, at `row` and `column`
.global drawMarker              ; the ASCII letter A, as a cursor
.global scrollRows, clearRows   ; from row X to row Y
.global passBottomRow           ; something is to be printed below the upper window
.global takeColours             ; those of `window`
.global showDisplay, restDisplay        ; around a wait

; Supplied likewise. These change only A.
.global codeOfAscii             ; the code for the character A
.global asciiOf                 ; the reverse, or a keyword's token
.global recordCode              ; A, in the transcript
.global codeOfKey               ; the code that the key A types
.global codeOfAnswer            ; the code that a program gets for a typed one
.global foldCase                ; the code that A counts as in comparisons
.global isPlainText             ; C set if the transcript has the code A as a character of its own; it keeps A too
.global noteQuoted              ; A is part of a string literal; it keeps A too

; ---- Supplied by the machine
.global charge                  ; as `pace`

; ---- Supplied by the dialect
.global printKeyword, raiseOutOfRange, raiseOutOfScreen, raiseBreak

; A time in microseconds, for `charge` and `holdFor`.
.define PACE_TIME(microseconds) ((microseconds) * (CLOCK / 1000000) / PACE_UNIT)

; Counts some microseconds towards the period's pace. Clobbers A, X.
.macro spend microseconds
        loadAX PACE_TIME(microseconds)
        jsr charge
.endmacro

; The system variables all lie in the page that this points at.
.globalzp systemVariables

; Loads A from a system variable. Clobbers Y.
.macro getSystem variable
        .assert >(variable) = >SYSTEM_VARIABLES, error, "not a system variable"
        ldy #<(variable)
        lda (systemVariables),y
.endmacro

; Stores A in a system variable. Clobbers Y.
.macro putSystem variable
        .assert >(variable) = >SYSTEM_VARIABLES, error, "not a system variable"
        ldy #<(variable)
        sta (systemVariables),y
.endmacro

; Loads AX from a system variable. Clobbers Y.
.macro getSystemWord variable
        getSystem variable + 1
        tax
        getSystem variable
.endmacro

; Stores AX in a system variable. Clobbers A, Y.
.macro putSystemWord variable
        putSystem variable
        txa
        putSystem variable + 1
.endmacro

; Stores A in a port. Clobbers Y.
.globalzp ports
.macro putPort port
        ldy #port
        sta (ports),y
.endmacro

; Makes a routine keep X and Y: calls `routine` with A, and returns.
.macro keepingXY routine
        sta passed
        txa
        pha
        tya
        pha
        lda passed
        jsr routine
        pla
        tay
        pla
        tax
        rts
.endmacro
.globalzp passed

.endif
