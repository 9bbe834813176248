; The Apple 1's constants.

; The machine map. $0280-$07FF is the program's own.
LOMEM_COPY    = $004A           ; LOMEM, then HIMEM, where programs look for them
DIRECT_LINE   = $0060           ; the line being checked or run from the prompt, tokenised
LOWEST_LOMEM  = $0200
FIRST_LOMEM   = 2048
FIRST_HIMEM   = 4096
ROOMY_HIMEM   = 32767           ; for a pasted listing that needs more
RAM_END       = $C000
TERMINAL      = $D010           ; the keyboard's and the display's registers
LINE_BUFFER   = $D100           ; the line last typed, in a page of RAM that no program expects

MACHINE_CODE_RETURN = $FFF8

TRUE_VALUE = 1
