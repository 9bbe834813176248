; Between the line editor and its picture.

.include "consoles/sinclair/screen.inc"

.globalzp after
.global marker
.global redraw                  ; the whole line, from where anchorEditor said that it starts
