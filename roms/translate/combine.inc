; Between the reading of an expression and the code for its operators.

.include "translate/translate.inc"

.globalzp heldKind, heldOperand, operator
.global holdComputed, combine
