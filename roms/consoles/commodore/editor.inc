; The Commodore screen editor.
;
; Text goes into logical lines of up to LONGEST_LINE cells, which take whole rows. The variables below are the ones
; that Commodore's guides list, at their addresses, so a POKE to one of them just works: the board shows this
; system page as the machine map's page 0, and shares page 2.

.ifndef EDITOR_INC
EDITOR_INC = 1

.include "consoles/console.inc"

PAGE_ZERO = $0300

bareInput     = PAGE_ZERO + 19  ; not 0 for INPUT with no question mark before it and no new line after it
fileStatus    = PAGE_ZERO + 144
jiffyClock    = PAGE_ZERO + 160 ; three bytes, high first
heldKey       = PAGE_ZERO + 197
keysWaiting   = PAGE_ZERO + 198
reversed      = PAGE_ZERO + 199
heldKeyAgain  = PAGE_ZERO + 203
cursorHidden  = PAGE_ZERO + 204 ; 0 while it blinks
blinkTimer    = PAGE_ZERO + 205
cursorIsLit   = PAGE_ZERO + 207
lineAddress   = PAGE_ZERO + 209 ; of the logical line
cursorColumn  = PAGE_ZERO + 211 ; along the logical line
quoteMode     = PAGE_ZERO + 212
lastColumn    = PAGE_ZERO + 213 ; of the logical line
cursorRow     = PAGE_ZERO + 214
insertCount   = PAGE_ZERO + 216
colourAddress = PAGE_ZERO + 243 ; of the logical line

keyBuffer     = 631
textColour    = 646
screenPage    = 648
keyBufferSize = 649
heldModifiers = 653
caseLocked    = 657

NO_KEY   = 64
BUFFER_CAPACITY = 10
CASE_BIT = 2                    ; in CASE_REGISTER: the set with lower case

; PETSCII
PASTE_PREFIX = 1                ; no key sends it
RETURN       = 13
CURSOR_RIGHT = 29
DELETE       = 20
INSERT       = 148
SHIFT_RETURN = 141
CLEAR        = 147
SHIFTED_PI   = 222
PI           = 255

; Screen codes
BLANK       = 32
REVERSE_BIT = $80

; ---- Rows and logical lines
.globalzp cell, cellColour
.global rowContinues, isTyping, inputRow
.global pointAtLine, placeCursor, nextLine, extendLine, stepRight, scrollUp, eraseScreen, eraseRow, homeCursor
.global moveLeft, moveRight, moveUp, moveDown, deleteCell, insertCell

; ---- Characters
.global transcribe, showCharacter, characterOfCell

; ---- Keys
.globalzp tickPointer
.global serveKeyboard, scanMatrix,  isPasting, waitForKey
.global stopBlinking, blinkCursor, editAnswer, readScreenLine

; ---- Where PRINT goes
DEVICE_KEYBOARD = 0
DEVICE_SCREEN   = 3
DEVICE_PRINTER  = 4
.global outputDevice, outputIsFile, outputIsDrive

; A = the byte at a location in the machine map. Leaves the given far pointer there, and Y = 0.
.macro peekAt pointer, location
        ldy #>(location)
        sty pointer+1
        ldy #<(location)
        sty pointer
        ldy #0
        lda (pointer),y
.endmacro

.endif
