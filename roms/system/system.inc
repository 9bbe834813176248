; What every source file starts from: the board's constants, the segments and a few idioms.
;
; Segments
;   STATE     zero page that outlives a statement
;   ZEROPAGE  zero page scratch; a pointer here is far: (pointer),y reaches the machine map
;   NEAR      zero page pointers that reach the system map. Scratch too
;   PAGES     hidden RAM, in whole or half pages so that indexing never crosses one
;   BSS       other hidden RAM
;   TABLES    constant tables of whole pages
;   RODATA    other constants
;   CODE      instructions

.ifndef SYSTEM_INC
SYSTEM_INC = 1

.include "board.inc"            ; the devices' registers and codes, which the build makes from the host's tables
.include "system/ascii.inc"
.include "system/words.inc"

.macpack longbranch

; With the stack pointer in X, STACKED,x is the byte last pushed.
STACKED = $0101

; Ends a routine that runs on into the next one.
.macro fallInto routine
        .assert * = routine, error, "must fall into the next routine"
.endmacro

; Branches unless A is in a range of characters. Keeps A.
.macro unlessBetween first, last, otherwise
        cmp #first
        bcc otherwise
        cmp #last+1
        bcs otherwise
.endmacro

; Calls a routine with a constant in AX.
.macro with routine, location
        loadAX location
        jsr routine
.endmacro

; A flag is a byte whose bit 7 counts, for BIT to test. Clobbers A.
.macro raiseFlag flag
        lda #$80
        sta flag
.endmacro

; Leaves 0 in A.
.macro lowerFlag flag
        lda #0
        sta flag
.endmacro

; Makes three tables from rows of a byte and a routine: the bytes, and the halves of each address less one, for RTS.
.macro dispatchTables forEachRow, bytes, low, high
bytes:  forEachRow byteOfRow
low:    forEachRow lowOfRow
high:   forEachRow highOfRow
.endmacro

.macro byteOfRow value, routine
        .byte value
.endmacro

.macro lowOfRow value, routine
        .byte <(routine - 1)
.endmacro

.macro highOfRow value, routine
        .byte >(routine - 1)
.endmacro

.endif
