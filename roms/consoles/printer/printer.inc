; Shared by the printing terminal's two halves.

.include "consoles/console.inc"

DELETE          = 127

.globalzp column
