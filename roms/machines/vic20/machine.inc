; The VIC-20's constants.

.include "dialects/commodore/variant.inc"

; The machine map
RAM_END       = 32768           ; with every expansion
COLOUR_MEMORY = 37888
CASE_REGISTER = 36869           ; where the screen and the characters lie
DEVICE_BASE   = 37136
LINE_BUFFER   = $9800           ; the board has a page of RAM where a cartridge's registers would be
USR_VECTOR    = 1

; Addresses that listings know to be in the period's ROMs
STANDARD_INTERRUPT = 60095
UNSET_USR          = 53832

; The screen
COLUMNS           = 22
ROWS              = 23
LONGEST_LINE      = 88
ZONE_WIDTH        = 11
COLOURS           = 8
FIRST_TEXT_COLOUR = 6
SCROLL_CYCLES     = 18000
CLEAR_CYCLES      = 13000
STOLEN_PERCENT    = 0           ; of the period's cycles, by the video chip

; A = the colour of an erased cell: white, like the background, so that a POKE to the screen alone is invisible
.macro loadErasedColour
        lda #1
.endmacro

; The keyboard's matrix
MATRIX_OUTPUT   = 37152
MATRIX_INPUT    = 37153
MATRIX_AT_REST  = 247
KEY_CONTROL     = 16
KEY_LEFT_SHIFT  = 25
KEY_RIGHT_SHIFT = 38
KEY_LOGO        = 40
