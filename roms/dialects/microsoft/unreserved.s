; CLS and RANDOMIZE, which listings for related machines use. They are no keywords, so CLS=1 still sets a variable:
; they are tried only when a statement has failed to be an assignment.

.include "dialects/microsoft/microsoft.inc"

.segment "RODATA"
unreserved:
cls:            .byte "CLS", 0
randomize:      .byte "R", TOKEN_AND, "OMIZE", 0

.segment "CODE"

; Translates the statement at statementIndex, or fails.
.proc translateUnreservedStatement
        ldx #cls - unreserved
        jsr isWholeStatement
        bne other
        emitLastCall clearScreen
other:  ldx #randomize - unreserved
        jsr isWholeStatement
        jne failSyntax
        rts                     ; the generator is seeded already, and one seed must give one game
.endproc

; out:      Z set, with the statement passed, if it is the word at unreserved + X and nothing more
.proc isWholeStatement
        ldy statementIndex
        jsr rereadToken
letter: cmp unreserved,x
        bne done
        jsr nextToken
        inx
        ldy unreserved,x
        bne letter
        testStatementEnd
done:   rts
.endproc
