; The records by which the cache finds a block from its position.

.include "translate/translate.inc"

; A block's record. The low byte of its position picks the chain that it is on.
RECORD_NEXT     = 0
RECORD_POSITION = 2             ; high byte first
RECORD_CODE     = ENTRY_CODE_HIGH - 1

.global chainLow, chainHigh
