; What a slot knows of its array, for finding an element.

.include "runtime/runtime.inc"

.global slotArrayLow, slotArrayHigh, slotFirstLow, slotFirstHigh, slotNarrow
.global slotLengthLow, slotLengthHigh, slotRows, slotColumns
.global slot, bindSlot
