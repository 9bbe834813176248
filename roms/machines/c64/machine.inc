; The C64's constants.

.include "dialects/commodore/variant.inc"

; The machine map
RAM_END       = 40960
COLOUR_MEMORY = 55296
CASE_REGISTER = 53272           ; where the screen and the characters lie
DEVICE_BASE   = 56320
LINE_BUFFER   = $DF00           ; the board has a page of RAM where a cartridge's registers would be
USR_VECTOR    = 785

; Addresses that listings know to be in the period's ROMs
STANDARD_INTERRUPT = 59953
UNSET_USR          = 45640

; The screen
COLUMNS           = 40
ROWS              = 25
LONGEST_LINE      = 80
ZONE_WIDTH        = 10
COLOURS           = 16
FIRST_TEXT_COLOUR = 14
SCROLL_CYCLES     = 34000
CLEAR_CYCLES      = 40000
STOLEN_PERCENT    = 6           ; of the period's cycles, by the video chip

; A = the colour of an erased cell
.macro loadErasedColour
        lda textColour
.endmacro

; The keyboard's matrix
MATRIX_OUTPUT   = 56320
MATRIX_INPUT    = 56321
MATRIX_AT_REST  = 127
KEY_LEFT_SHIFT  = 15
KEY_RIGHT_SHIFT = 52
KEY_CONTROL     = 58
KEY_LOGO        = 61
