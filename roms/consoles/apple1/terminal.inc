; The Apple 1's terminal: a keyboard, and a display that only ever appends. The display wraps and scrolls by itself.

.ifndef TERMINAL_INC
TERMINAL_INC = 1

.include "consoles/console.inc"

; The registers, as offsets from the pointer `terminal`
.globalzp terminal
KEY_DATA     = 0
KEY_STATUS   = 1                ; bit 7: a key is waiting
DISPLAY_DATA = 2                ; bit 7, when read: the display is busy

; BASIC's own count of characters since its last Return. It runs on past the edge of the screen.
.globalzp column

; What the machine is doing
.globalzp activity
AT_PROMPT       = 0
IN_MACHINE_CODE = $40           ; for the V flag
IN_BASIC        = $80           ; for the N flag

.global announcePrompt, announceRunning, announceEnd
.global showCharacter           ; A, which `column` does not count; it keeps A, X and Y

; Variants of readLine
.global readRestOfLine          ; after the Y characters that are in LINE_BUFFER already
.global readMonitorLine

; What they may also return
LINE_CANCELLED = 3              ; by Escape
LINE_LEFT      = 4              ; by Ctrl-D, or by Ctrl-B after such characters
LINE_FOR_BASIC = 5              ; Ctrl-B, in the monitor

.global isPasted                ; bit 7 is set by Ctrl-B, which comes before each line of a listing
.global prefixes                ; bit 6 is set if the last line came after two of them, and so was not shown

.endif
