; What the ZX81 and the Spectrum have alike. Below 16384, where they had their ROM, the machine map holds the ports
; and the ROM's own texts, out of POKE's reach.

KEY_ROWS            = $0000     ; the keys held in the rows that the low byte's zero bits select, as zero bits
PORTS               = $0100
DIRECT_LINE         = $0200     ; the line last entered, tokenised, as a program of one line
DIRECT_LINE_END     = $1400
EXPRESSION_TEXT     = $1400     ; what VAL is working out, tokenised; a stack, since VAL may use VAL
EXPRESSION_TEXT_END = $1DC0
FIGURES             = $1DC0     ; numbers that a statement keeps while it works
LINE_BUFFER         = $2000     ; the line being typed
LINE_BUFFER_END     = $3000
NAMES               = $3000     ; the spellings of long names
NAMES_END           = $3C00

COLUMNS    = 32
ROWS       = 24
UPPER_ROWS = 22

CLOCK           = 2000000
FRAMES_A_SECOND = 50

LONG_STRINGS = 1
TRUE_VALUE   = 1
