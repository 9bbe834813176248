; Blocks that are called and return: expressions that are met while a statement runs.

.include "translate/translate.inc"

.segment "CODE"

; Ends the block with a return.
.proc endSubroutine
        lda #OPCODE_RTS
        jsr appendByte
        jmp endBlock
.endproc
