; What only the Spectrum's console has: pixels, colours and sound.

.ifndef SPECTRUM_INC
SPECTRUM_INC = 1

.include "consoles/sinclair/screen.inc"

GLYPH_SIZE         = 8
FIRST_BLOCK        = 128
FIRST_USER_GRAPHIC = 144
USER_GRAPHIC_COUNT = 21
FIRST_KEYWORD      = FIRST_USER_GRAPHIC + USER_GRAPHIC_COUNT

; An attribute
INK_BITS   = %00000111
PAPER_BITS = %00111000
BRIGHT_BIT = %01000000
FLASH_BIT  = %10000000

; A style. SYSTEM_STYLE holds the lasting one a bit higher.
OVER_BIT           = %00000001
INVERSE_BIT        = %00000100
CONTRAST_INK_BIT   = %00010000
CONTRAST_PAPER_BIT = %01000000

; The colours of the statement under way
.globalzp attribute, keptBits, style
.global setColour, keepColours, takeInkOnly, colourCell, setBorder, setBorderOnly

.globalzp cell                  ; a byte of pixels
.global pointAtCell, readAttribute, readCharacter, forgetControls, countRowsFromHere

PLOT_HEIGHT = UPPER_ROWS * GLYPH_SIZE
.global plotPoint, plotSlowly, readPoint, drawLine, drawCircle
.global lineX, lineY, radius

TONE_TICKS_A_SECOND = 5000
.global playTone, silence

; Supplied by the dialect
.global raiseInvalidColour, raiseScrollRefused

.endif
