; Idioms for 16-bit values, which lie low byte first. AX is one in registers: A the low byte, X the high.

; Loads a 16-bit constant into AX.
.macro loadAX value
        lda #<(value)
        ldx #>(value)
.endmacro

; Stores AX in a 16-bit variable.
.macro storeAX variable
        sta variable
        stx variable+1
.endmacro

; Loads AX from a 16-bit variable.
.macro fetchAX variable
        lda variable
        ldx variable+1
.endmacro

; Copies a 16-bit variable. Clobbers A.
.macro copyWord from, to
        lda from
        sta to
        lda from+1
        sta to+1
.endmacro

; Sets a 16-bit variable to a constant. Clobbers A.
.macro setWord variable, value
        lda #<(value)
        sta variable
        lda #>(value)
        sta variable+1
.endmacro

; Keeps a 16-bit variable on the 6502's stack. Clobbers A.
.macro pushWord variable
        lda variable+1
        pha
        lda variable
        pha
.endmacro

; The reverse of pushWord, which leaves the high byte in A.
.macro pullWord variable
        pla
        sta variable
        pla
        sta variable+1
.endmacro

; Adds one to a 16-bit variable.
.macro incrementWord variable
        .local done
        inc variable
        bne done
        inc variable+1
done:
.endmacro

; Takes one from a 16-bit variable. Clobbers A.
.macro decrementWord variable
        .local done
        lda variable
        bne done
        dec variable+1
done:   dec variable
.endmacro

; Adds a constant byte to a 16-bit variable. Clobbers A.
.macro advanceWord variable, amount
        .local done
        lda variable
        clc
        adc #amount
        sta variable
        bcc done
        inc variable+1
done:
.endmacro

; Adds A to a 16-bit variable, into another. Clobbers A.
.macro offsetByA base, sum
        clc
        adc base
        sta sum
        lda base+1
        adc #0
        sta sum+1
.endmacro

; sum = first + second, in 16 bits. Clobbers A.
.macro addWords first, second, sum
        clc
        lda first
        adc second
        sta sum
        lda first+1
        adc second+1
        sta sum+1
.endmacro

; difference = first - second, in 16 bits; the carry is clear after a borrow. Clobbers A.
.macro subtractWords first, second, difference
        sec
        lda first
        sbc second
        sta difference
        lda first+1
        sbc second+1
        sta difference+1
.endmacro

; Negates a 16-bit variable. Clobbers A.
.macro negateWord word
        sec
        lda #0
        sbc word
        sta word
        lda #0
        sbc word+1
        sta word+1
.endmacro

; Leaves the carry set if one 16-bit variable is at least another. Clobbers A.
.macro compareWords first, second
        lda first
        cmp second
        lda first+1
        sbc second+1
.endmacro

; Leaves the carry set if a 16-bit variable is at least a constant. Clobbers A.
.macro compareWithConstant variable, value
        lda variable
        cmp #<(value)
        lda variable+1
        sbc #>(value)
.endmacro
