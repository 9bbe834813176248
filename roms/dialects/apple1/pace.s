; Period speed: what each statement once cost.
;
; An empty FOR step took 1,230 cycles, which fixes a statement of two symbols. The rest is an estimate.

.include "dialects/apple1/integer-basic.inc"

STATEMENT_COST = 816 / PACE_UNIT
SYMBOL_COST    = 208 / PACE_UNIT        ; a keyword, a letter, a sign or a string; digits were read on entry
PRODUCT_COST   = 912 / PACE_UNIT        ; instead, for * / and MOD

.segment "CODE"

; Emits the charge for the statement at `token`, up to any THEN. Full speed branches over it.
.proc emitPace
        setWord operand, STATEMENT_COST
        ldy textIndex
        dey
next:   iny
        lda (text),y
        beq emit
        cmp #':'
        beq emit
        cmp #TOKEN_REM
        beq emit
        cmp #TOKEN_THEN
        beq emit
        cmp #QUOTE
        beq quoted
        unlessBetween '0', '9', notDigit
        bcc next                ; always
notDigit:
        tax
        lda precedences,x
        cmp #PRECEDENCE_PRODUCT
        bcc symbol
        lda #PRODUCT_COST
        bne charge              ; always
quoted: iny
        beq emit                ; in text that a POKE has spoilt
        cmp (text),y
        bne quoted
symbol: lda #SYMBOL_COST
charge: offsetByA operand, operand
        jmp next

emit:   emitInstruction OPCODE_BIT_ZERO_PAGE, paced
        emitInstruction OPCODE_BPL, OPERAND_CALL_SIZE
        emitLastOperandCall pace
.endproc
