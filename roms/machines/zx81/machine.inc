; The ZX81's constants.

.include "consoles/sinclair/map.inc"

; The machine map. The display file stays put, below the RAM that BASIC shares out.
DISPLAY_FILE     = $3C00
POKE_START       = DISPLAY_FILE
SYSTEM_VARIABLES = 16384
PROGRAM_START    = 16509
RAM_END          = 32768

DISPLAY_PORT = 0                ; not 0 while there is a picture

; The system variables, as the manual lists them
SYSTEM_RAM_TOP         = 16388
SYSTEM_DISPLAY_FILE    = 16396
SYSTEM_PRINT_ADDRESS   = 16398
SYSTEM_VARIABLES_START = 16400
SYSTEM_SPARE_START     = 16412
SYSTEM_LOWER_ROWS      = 16418
SYSTEM_LAST_KEY        = 16421
SYSTEM_SEED            = 16434
SYSTEM_FRAMES          = 16436
SYSTEM_LAST_POINT      = 16438
SYSTEM_PRINT_POSITION  = 16441

; Codes
SPACE_CODE         = 0
QUOTE_CODE         = 11
DOUBLED_QUOTE_CODE = 192
NEW_LINE_CODE      = 118
INVERSE_BIT        = $80
MOVED_KEYWORDS     = 189        ; the tokens of RND, INKEY$ and PI, whose own codes are ASCII in tokenised text

KEY_UP       = 112
KEY_DOWN     = 113
KEY_LEFT     = 114
KEY_RIGHT    = 115
KEY_EDIT     = 117
KEY_RETURN   = NEW_LINE_CODE
KEY_DELETE   = 119
KEY_PASTE    = 120
KEY_NEW_LINE = 121              ; Return's code, as a part of a line
KEY_SPACE    = 127              ; since the keyboard says 0 for no key

CURSOR_LETTER = 'L'
FAULT_LETTER  = 'S'
LAST_AT_ROW   = 23              ; a higher one is out of range, not just out of the screen

; The language
SEVERAL_STATEMENTS      = 0
PLAIN_DIGITS            = 13    ; a number with more before its point takes an exponent
REPORT_BREAK            = 'D'
REPORT_STOP_IN_INPUT    = 'D'
REPORT_FOR_WITHOUT_NEXT = '1'
.define KEYWORDS "dialects/sinclair/zx81/keywords.inc"

; Period speed in FAST mode, in microseconds
CHARACTER_TIME = 1250
NUMBER_TIME    = 132000         ; to work out its digits
