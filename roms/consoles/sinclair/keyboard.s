; Keys as programs meet them: held down, or awaited.

.include "consoles/sinclair/screen.inc"

; A key that was typed but is not held, as from a terminal or a touch screen, counts as held for this long.
TAP_FRAMES = 5

.segment "BSS"
tappedKey:      .res 1
tapLeft:        .res 1          ; in frames
heldAtFirst:    .res 1
framesLeft:     .res 2

.segment "CODE"

; No key has been tapped.
; clobbers: A
.proc startKeyboard
        lowerFlag tapLeft
        rts
.endproc

; Called once a frame.
.proc tickKeyboard
        lda tapLeft
        beq done
        dec tapLeft
done:   rts
.endproc

; Waits until a typed key is ready.
; out:      C set if Break came instead
; clobbers: nothing
.proc awaitKey
        sec
wait:   bit attention
        bmi done
        bit KEYBOARD_STATUS
        bmi ready
        sta HOST_IDLE
        bpl wait                ; always
ready:  clc
done:   rts
.endproc

; out:      A = the code of the key that is ready
.proc takeKey
        lda KEYBOARD_DATA
        jmp codeOfKey
.endproc

; Looks at the keyboard for a program. What was typed meanwhile is used up, so that it does not reach the next INPUT.
; out:      C set and A = its code, if a key is down
.proc currentKey
        sta HOST_POLL
        lda KEYBOARD_HELD
        beq noneHeld
drain:  ldx KEYBOARD_DATA
        bit KEYBOARD_STATUS
        bmi drain
        ldx #0
        stx tapLeft
found:  jsr codeOfKey
        jsr codeOfAnswer
        sec
        rts

noneHeld:
        lda tapLeft
        bne tapped
        clc
        bit KEYBOARD_STATUS
        bpl done
        jsr tapKey
tapped: lda tappedKey
        jmp found
done:   rts
.endproc

; Takes the key that is ready, which then counts as held for a moment.
; clobbers: A
.proc tapKey
        lda KEYBOARD_DATA
        sta tappedKey
        lda #TAP_FRAMES
        sta tapLeft
        rts
.endproc

; Makes the next holdFor count from now: the pacer would let it make up for time already gone.
; clobbers: A
.proc startWaiting
        STEP = PACE_TIME(1000)

late:   bit PACER_EARLY
        bmi done
        lda #STEP
        sta PACER_CHARGE
        lda #0
        sta PACER_CHARGE+1
        beq late                ; always
done:   rts
.endproc

; PAUSE: waits AX frames, or until a key is pressed.
; raises:   break
.proc waitFrames
        storeAX framesLeft
        jsr beginPause
        jsr startWaiting
frame:  jsr pauseIsOver
        bcs done
        lda framesLeft
        ora framesLeft+1
        beq done
        decrementWord framesLeft
        loadAX PACE_TIME(1000000 / FRAMES_A_SECOND)
        jsr holdFor
        jmp frame
done:   jmp restDisplay
.endproc

; PAUSE with no end but a key.
; raises:   break
.proc waitForKey
        jsr beginPause
        lda #STATE_KEY
        sta HOST_STATE
wait:   jsr pauseIsOver
        bcs done
        sta HOST_IDLE
        bcc wait                ; always
done:   lda #STATE_RUNNING
        sta HOST_STATE
        jmp restDisplay
.endproc

.proc beginPause
        lda KEYBOARD_HELD
        sta heldAtFirst
        jmp showDisplay
.endproc

; out:      C set if a key has been pressed since beginPause
; raises:   break
.proc pauseIsOver
        bit attention
        jmi raiseBreak
        bit KEYBOARD_STATUS
        bmi typed
        lda KEYBOARD_HELD
        cmp heldAtFirst
        sta heldAtFirst
        beq none
        cmp #1
        rts
none:   clc
        rts
typed:  jsr tapKey              ; for an INKEY$ that asks which key it was
        lda tappedKey
        jsr codeOfKey
        bit KEYBOARD_SCRIPTED
        bpl over
        lowerFlag tapLeft
over:   sec
        rts
.endproc
