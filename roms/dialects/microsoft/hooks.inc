; Where the machines of the Microsoft family differ. A variant of the dialect, such as dialects/plain, supplies all of
; these, even if they do nothing, and also the macros forEachMachineKeyword and forEachMachineError.

; Supplied by the variant
.global errorWord               ; the message between an error's name and its line
.global randomOfZero            ; RND(0)
.global raiseBadKey             ; GET has a letter for a number
.global resetChannels           ; output must reach the user again. Clobbers A
.global dropTypedAhead          ; by Break. Clobbers A
.global closeAllFiles           ; by RUN and CLEAR
.global isInputBare             ; C set if INPUT is to ask with no question mark
.global paceStatement           ; may emit the period's cost for the statement at textIndex

; Supplied by the variant, for names such as TI
.global findReservedName        ; C set, and AX = the routine that reads it, if `name` is no variable
.global storeReservedString     ; assigns the string to the one such name that can be assigned

; Supplied by the variant, around an access to `address`, which they keep
.global beforeAccess            ; PEEK and POKE; it keeps `position` too
.global afterPoke               ; C set if the translated code is stale
.global whileWaiting            ; each turn of WAIT; it keeps X, and Y as 0

; ---- For a machine's own statements to build on
.global translatePrint, translateGet, numberOfKey, stringOfKey
.global expectAnswer, startAnswer, pointAtAnswer, passAnswer, repeatInput, answerEnding
.global resumeWithNewText, startErrorMessage, endErrorMessage
.globalzp ERROR_COUNT
