; Shared by the printing terminal's two halves.

.include "consoles/console.inc"

PAPER_WIDTH = 72

DELETE          = 127

.globalzp column
