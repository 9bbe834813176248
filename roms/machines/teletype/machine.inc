; The teletype's constants.

.include "dialects/plain/variant.inc"

; The machine map
DIRECT_LINE   = $0080           ; the line being run from the prompt, tokenised
DIRECT_LINE_SIZE = $180
LINE_BUFFER   = $0200           ; the line last typed
PROGRAM_START = $0401
RAM_END       = $C000

; The paper
PAPER_WIDTH = 72
ZONE_WIDTH  = 14
