; The Spectrum's constants.

.include "consoles/sinclair/map.inc"

; The machine map
FONT             = 15616
PIXELS           = 16384
POKE_START       = PIXELS
ATTRIBUTES       = 22528
SYSTEM_VARIABLES = 23552
PROGRAM_START    = 23755
USER_GRAPHICS    = 65368
RAM_END          = 65535

BORDER_PORT   = 0
JOYSTICK_PORT = 1
TONE_PORT     = 2               ; two bytes, low first: a quarter of the period in cycles, or 0 for silence

; The system variables, as the manual lists them
SYSTEM_LAST_KEY        = 23560
SYSTEM_FONT            = 23606  ; less 256
SYSTEM_LOWER_COLOURS   = 23624
SYSTEM_VARIABLES_START = 23627
SYSTEM_PROGRAM_START   = 23635
SYSTEM_SPARE_START     = 23653
SYSTEM_CAPS_LOCK       = 23658
SYSTEM_LOWER_ROWS      = 23659
SYSTEM_SEED            = 23670
SYSTEM_FRAMES          = 23672
SYSTEM_USER_GRAPHICS   = 23675
SYSTEM_LAST_POINT      = 23677
SYSTEM_PRINT_POSITION  = 23688
SYSTEM_SCROLL_COUNT    = 23692
SYSTEM_ATTRIBUTE       = 23693
SYSTEM_KEPT_BITS       = 23694
SYSTEM_STYLE           = 23697
SYSTEM_RAM_TOP         = 23730
SYSTEM_RAM_END         = 23732

; Codes
SPACE_CODE         = ' '
QUOTE_CODE         = '"'
DOUBLED_QUOTE_CODE = QUOTE_CODE

KEY_PASTE    = 1
KEY_EDIT     = 7
KEY_LEFT     = 8
KEY_RIGHT    = 9
KEY_DOWN     = 10
KEY_UP       = 11
KEY_DELETE   = 12
KEY_RETURN   = 13
KEY_NEW_LINE = 255              ; Return's code, as a part of a line

CURSOR_LETTER = 'L'
FAULT_LETTER  = '?'
LAST_AT_ROW   = 22              ; a higher one is out of range, not just out of the screen

; The language
SEVERAL_STATEMENTS      = 1
PLAIN_DIGITS            = 8     ; a number with more before its point takes an exponent
REPORT_BREAK            = 'L'
REPORT_STOP_IN_INPUT    = 'H'
REPORT_FOR_WITHOUT_NEXT = 'I'
.define KEYWORDS "dialects/sinclair/spectrum/keywords.inc"

; Period speed, in microseconds
CHARACTER_TIME = 600
NUMBER_TIME    = 10000          ; to work out its digits
POINT_TIME     = 300            ; in a line
CHORD_TIME     = 20000          ; in an arc
