; What only the ZX81's console has.

.include "consoles/sinclair/screen.inc"

FIRST_KEYWORD = 64              ; RND, INKEY$ and PI
FIRST_SMALL   = 67              ; the small letters, and then the signs that it lacked

.globalzp cell, fast
.global forgetLoans, isUnused, pointAtCell, scrollScreen, plotPoint

; Supplied by the dialect
.global raiseScreenFull
