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

.include "board.inc"

.macpack longbranch

; Ends a routine that runs on into the next one.
.macro fallInto routine
        .assert * = routine, error, "must fall into the next routine"
.endmacro

; Copies a 16-bit variable. Clobbers A.
.macro copyWord from, to
        lda from
        sta to
        lda from+1
        sta to+1
.endmacro

; Sets a 16-bit variable to a constant. Clobbers A.
.macro setWord variable, value
        lda #<(value)
        sta variable
        lda #>(value)
        sta variable+1
.endmacro

; Negates a 16-bit variable. Clobbers A.
.macro negateWord word
        sec
        lda #0
        sbc word
        sta word
        lda #0
        sbc word+1
        sta word+1
.endmacro

; Loads a 16-bit constant into AX: A is the low byte, X the high.
.macro loadAX value
        lda #<(value)
        ldx #>(value)
.endmacro

; Leaves the carry set if one 16-bit variable is at least another. Clobbers A.
.macro compareWords first, second
        lda first
        cmp second
        lda first+1
        sbc second+1
.endmacro

; Branches unless A is in a range of characters. Keeps A.
.macro unlessBetween first, last, otherwise
        cmp #first
        bcc otherwise
        cmp #last+1
        bcs otherwise
.endmacro

.endif
