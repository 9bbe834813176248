; Microsoft-family BASIC for a machine that has only a terminal and a drive. A machine's constants include this.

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
