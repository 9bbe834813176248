; The teletype's constants.

; The machine map
DIRECT_LINE   = $0080           ; the line being run from the prompt, tokenised
DIRECT_LINE_SIZE = $180
LINE_BUFFER   = $0200           ; the line last typed
PROGRAM_START = $0401
RAM_END       = $C000

TRUE_VALUE = $FFFF

; As forEachKeyword, for those that differ between the Microsoft-family machines.
.macro forEachMachineKeyword row
        row LOAD,     147, "LOAD",    statement, translateLoad
        row SAVE,     148, "SAVE",    statement, translateSave
        row CLEAR,    156, "CLEAR",   statement, translateClear
        row GET,      161, "GET",     statement, translateGet
        row USR,      183, "USR",     primary, numberFromNumber, raiseIllegalQuantity
        row FRE,      184, "FRE",     primary, numberFromAnything, freeBytesToLeft
        row ELSE,     204, "ELSE",    statement, skipLine
.endmacro

.macro forEachMachineError row
.endmacro
