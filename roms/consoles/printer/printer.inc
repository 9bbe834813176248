; Shared by the printing terminal's two halves.

.include "consoles/console.inc"

PAPER_WIDTH = 72

BACKSPACE       = 8
LINE_FEED       = 10
FORM_FEED       = 12
CARRIAGE_RETURN = 13
DELETE          = 127

.globalzp column
