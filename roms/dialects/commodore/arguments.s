; The services by which machine code reads numbers from the text after its SYS.

.include "dialects/commodore/commodore.inc"

userAddress = PAGE_ZERO + 20    ; where the guides say that an address is left

.segment "BSS"
argumentPosition: .res 2        ; how far the machine code has read; the high byte is 0 if there is no SYS

.segment "CODE"

; out:      A = the token at argumentPosition
; raises:   syntax, at the end of the statement
.proc seekArgument
        copyWord argumentPosition, position
        beq none
        jsr seekPosition
        testStatementEnd
        beq none
        rts
none:   jmp raiseSyntax
.endproc

; Passes a comma.
; raises:   syntax
.proc serveComma
        jsr seekArgument
        cmp #','
        jne raiseSyntax
        jsr nextToken
        jsr positionToOperand
        fetchAX operand
        fallInto noteArgumentPosition
.endproc

; in:       AX
.proc noteArgumentPosition
        storeAX argumentPosition
        rts
.endproc

; left = the next number, which may be any expression
.proc readArgument
        jsr seekArgument
        jsr run
        jmp publishPointers     ; it may have made an array or a string
run:    runAsSubroutine translateArgument
.endproc

.proc translateArgument
        jsr translateNumber
        emitPositionCall noteArgumentPosition
        jmp endSubroutine
.endproc

; The next number, where USR has its own.
.proc serveNumber
        jsr readArgument
        jmp floatToUser
.endproc

; That number, into userAddress, and into Y (low) and A.
; raises:   illegal quantity
.proc serveAddressFromFloat
        jsr floatFromUser
        jsr toAddress
        storeAX userAddress
        sta userY
        stx userA
        rts
.endproc

; An address as above, then a comma and a byte: what POKE takes.
.proc serveAddressAndByte
        jsr serveNumber
        jsr serveAddressFromFloat
        fallInto serveCommaAndByte
.endproc

; Passes a comma, and goes on as serveByte.
.proc serveCommaAndByte
        jsr serveComma
        fallInto serveByte
.endproc

; The next number, into X.
; raises:   illegal quantity
.proc serveByte
        jsr readArgument
        jsr toByte
        sta userX
        rts
.endproc

; After the machine code has returned: moves `position` past what it has read.
; out:      C set if it has read anything
; raises:   syntax, if it has stopped short of the statement's end
.proc passArguments
        compareWords position, argumentPosition
        fetchAX argumentPosition
        ldy #0
        sty argumentPosition+1
        bcs nothing
        storeAX position
        jsr seekPosition
        testStatementEnd
        jne raiseSyntax
        sec
        rts
nothing:
        clc
        rts
.endproc
