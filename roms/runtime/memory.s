; Shares the machine's memory out between variables, arrays and strings.

.include "runtime/runtime.inc"

GAP_STEP = $200                 ; room for 73 variables before the arrays move again
AMPLE    = 2 * GAP_STEP         ; with less free than this, the gap is no wider than needed

.segment "BSS"
wanted:         .res 2          ; bytes

.segment "CODE"

; Forgets all variables, arrays, strings, loops and calls.
.proc clearVariables
        fetchAX variablesStart
        storeAX variablesEnd
        storeAX arraysStart
        storeAX arraysEnd
        copyWord memoryTop, stringsStart
        jsr forgetCollections
        jsr forgetVariables
        jmp closeAllFrames
.endproc

; out:      C set if `wanted` bytes are free between the arrays and the strings
; clobbers: A, X
.proc hasRoom
        lda stringsStart
        sec
        sbc arraysEnd
        tax
        lda stringsStart+1
        sbc arraysEnd+1
        bcc done
        cpx wanted
        sbc wanted+1
done:   rts
.endproc

; Frees `wanted` bytes, by the cheapest means that will do. Strings and arrays may move.
; out:      C set if they are free
.proc makeRoom
        jsr hasRoom
        bcs done
        jsr collectRecent
        lda stringsStart+1      ; old strings die too: look at them once they have taken half the room
        sec
        sbc arraysEnd+1
        asl
        bcs enoughLeft
        cmp pagesAfterCollection
        bcc everything
enoughLeft:
        jsr hasRoom
        bcs done
everything:
        jsr collectAll
        jsr hasRoom
        bcs done
        jsr closeGap
        jmp hasRoom
done:   rts
.endproc

; Moves the arrays down to the variables.
.proc closeGap
        fetchAX variablesEnd
        cmp arraysStart
        bne move
        cpx arraysStart+1
        bne move
        rts
move:   jmp moveArrays
.endproc

; Makes room after the variables for at least one more.
; out:      C set if there is room
.proc widenGap
        setWord wanted, AMPLE
        jsr hasRoom
        bcc scarce
        .assert <GAP_STEP = 0, error, "the step must be whole pages"
        lda arraysStart+1
        clc
        adc #>GAP_STEP
        tax
        lda arraysStart
        jmp move
scarce: setWord wanted, VARIABLE_SIZE
        jsr makeRoom
        bcc done
        fetchAX arraysStart
        clc
        adc #VARIABLE_SIZE
        bcc move
        inx
move:   jsr moveArrays
        sec
done:   rts
.endproc

; Moves the arrays, and `target` with them if it is one of their elements.
; in:       AX = their new start
.proc moveArrays
        storeAX destination
        subtractWords destination, arraysStart, address         ; how far
        subtractWords arraysEnd, arraysStart, count
        copyWord arraysStart, source
        compareWords target, arraysStart
        bcc targetStays
        addWords target, address, target
targetStays:
        copyWord destination, arraysStart
        addWords arraysEnd, address, arraysEnd
        jsr moveMemory
        jmp unbindSlots
.endproc
