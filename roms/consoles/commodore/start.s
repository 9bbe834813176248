; The editor's state at power-on.

.include "consoles/commodore/editor.inc"

.segment "CODE"

.proc startConsole
        lda #0
        sta isPasting
        sta isTyping
        sta cursorIsLit
        sta outputIsFile
        sta outputIsDrive
        sta rowContinues+ROWS
        sta quoteMode
        sta insertCount
        sta reversed
        sta keysWaiting
        sta caseLocked
        lda #1
        sta cursorHidden
        sta blinkTimer
        lda #DEVICE_SCREEN
        sta outputDevice
        lda #NO_KEY
        sta heldKey
        sta heldKeyAgain
        lda #BUFFER_CAPACITY
        sta keyBufferSize
        lda #FIRST_TEXT_COLOUR
        sta textColour
        jmp eraseScreen
.endproc
