; Reports each line to the host as it starts, for a debugger. Code that is translated while none is open has no reports.

.include "translate/translate.inc"

.segment "CODE"

; Emits a report of the line that starts behind `position`, if the host wants one and it is a line of the program.
.proc emitLineReport
        bit tracing
        bpl done
        lda #1
        offsetByA position, operand
        compareWords operand, programStart
        bcc done
        .repeat 2, byte
        ldy #LINE_NUMBER + byte
        lda (operand),y
        tax
        emitWithX OPCODE_LDA_IMMEDIATE
        emitInstruction OPCODE_STA_ABSOLUTE, <(TRACER_LINE + byte)
        lda #>TRACER_LINE
        jsr appendByte
        .endrepeat
done:   rts
.endproc

; Ends a statement that waits for the user, who may open a debugger meanwhile and will expect it to see the next line.
.proc emitDetourAfterWait
        testStatementEnd
        beq sound
        rts                     ; the fault is next
sound:  emitInstruction OPCODE_BIT_ZERO_PAGE, detour
        emitInstruction OPCODE_BPL, EXIT_SIZE
        jmp emitExitHere
.endproc
