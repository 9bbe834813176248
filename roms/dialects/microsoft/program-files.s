; What SAVE and LOAD have in common on every machine of the family. A program file is the address that it was saved
; from, and then its lines as they lay there.

.include "dialects/microsoft/microsoft.inc"

.segment "BSS"
programEnd:     .res 2

.segment "CODE"

; [name]: emits code that gives it to the drive.
.proc translateFileName
        testStatementEnd
        bne given
        emitInstruction OPCODE_LDY_IMMEDIATE, 0
        emitCall loadText
        jmp send
given:  jsr translateString
send:   emitLastCall sendName
.endproc

.proc nameCharacter
        rts
.endproc

; Fills the file that is open for transfer, and closes it.
; raises:   disk full
.proc writeProgram
        fetchAX programStart
        storeAX address
        jsr writeWord
        fetchAX variablesStart
        jsr writeUpTo
        jsr closeTransfer
        jcs raiseDiskFull
        rts
.endproc

; out:      C set if the running statement was typed at the prompt
.proc isCalledDirectly
        jsr locateCaller
        ldx programStart+1
        dex
        cpx position+1
        rts
.endproc

; Replaces the program by the rest of the file that is open for transfer. One that is loaded by another inherits
; its variables, unless it is long enough to cover them.
; raises:   out of memory, with the old program unharmed
.proc loadProgram
        addWords programStart, DRIVE_LEFT, programEnd
        bcs full
        compareWords memoryTop, programEnd
        bcc full
        lda #HAS_ELSE
        sta programHasElse
        copyWord programStart, address
        jsr readToEnd
        jsr relinkLines
        jsr isCalledDirectly
        php
        bcs afresh
        compareWords variablesStart, programEnd
        bcs loaded
afresh: copyWord programEnd, variablesStart
        jsr clearVariables
loaded: plp
        ror
        sta JOURNAL_LOADED
        jmp finishLoading
full:   jmp raiseOutOfMemory
.endproc

; Goes back to the prompt, or starts the program again if LOAD was one of its statements.
.proc finishLoading
        jsr isCalledDirectly
        php
        jsr indexLines
        jsr closeAllFrames
        jsr clearProgramState
        plp
        jcs finishCommand
        copyWord programStart, line
        jsr positionOfLine
        jmp resumeWithNewText
.endproc

; Rebuilds each line's link from where its text ends. A line that the file cuts off ends the program.
.proc relinkLines
        copyWord programStart, line
next:   lda #LINE_LINK+1
        offsetByA line, address
        ldy #0
        compareWords address, programEnd
        bcs cutOff
        ldy #LINE_LINK+1
        lda (line),y
        beq done
        lda #LINE_TEXT
        offsetByA line, address
        ldy #0
scan:   compareWords address, programEnd
        bcs cutOff
        lda (address),y
        tax
        jsr stepAddress
        txa
        bne scan
        lda address
        sta (line),y
        iny
        lda address+1
        sta (line),y
        copyWord address, line
        jmp next
cutOff: tya
        sta (line),y
        iny
        sta (line),y
done:   lda #2                  ; the end mark belongs to the program, even where the file lacks it
        offsetByA line, address
        compareWords programEnd, address
        bcs marked
        copyWord address, programEnd
marked: rts
.endproc
