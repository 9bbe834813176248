; Between the collector's walk over the strings and its marks.

.include "runtime/runtime.inc"

.globalzp body, bodyLength
.global ceiling

.global forgetMarks             ; from stringsStart up to `ceiling`
.global markBody                ; the bodyLength bytes at `body`, which it keeps
.global slideBodies, relocateBody
