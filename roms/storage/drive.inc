; The drive, as every dialect uses it to move a whole file to or from the machine map.
;
; Unless its contract says otherwise, a routine here clobbers A, X, Y and `count`.

.ifndef DRIVE_INC
DRIVE_INC = 1

.include "runtime/runtime.inc"

TRANSFER_CHANNEL = 0

.global sendName                ; the string, as the name for the commands that follow
.global commandDrive            ; A = a COMMAND, X = the kind of file; C set for a fault. It clobbers only A
.global openTransfer            ; the same, on the channel that the routines below use
.global closeTransfer           ; C set if the disk had no room for what was written

.global writeWord, readWord     ; AX; they clobber nothing else

; Each of these starts at `address`, and leaves that at the end.
.global writeUpTo, readUpTo     ; AX
.global readToEnd               ; of the file
.global compareToEnd            ; C set if memory differs from the file
.global stepAddress

; Supplied by the dialect
.global nameCharacter           ; A = the ASCII for code A; it keeps Y

.endif
