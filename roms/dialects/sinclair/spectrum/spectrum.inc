; The Spectrum's half of the dialect.

.include "dialects/sinclair/sinclair.inc"
.include "consoles/spectrum/spectrum.inc"

.globalzp parameters            ; in the DEF FN being worked out; the high byte is 0 if there is none
.global translateColourItem, restoreData, drawArc, loadLine
