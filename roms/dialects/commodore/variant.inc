; How Commodore's BASIC differs from the rest of the Microsoft family. A machine's constants include this.

TRUE_VALUE = $FFFF

DIRECT_LINE      = 512
DIRECT_LINE_SIZE = 96
MACHINE_CODE_RETURN = 620       ; in RAM that no bank can cover

.macro forEachMachineKeyword row
        row INPUT_FILE, 132, "INPUT#", statement, translateInputFromFile
        row LOAD,     147, "LOAD",    statement, translateLoad
        row SAVE,     148, "SAVE",    statement, translateSave
        row VERIFY,   149, "VERIFY",  statement, translateVerify
        row PRINT_FILE, 152, "PRINT#", statement, translatePrintToFile
        row CLEAR,    156, "CLR",     statement, translateClear
        row CMD,      157, "CMD",     statement, translateCmd
        row SYS,      158, "SYS",     statement, translateSys
        row OPEN,     159, "OPEN",    statement, translateOpen
        row CLOSE,    160, "CLOSE",   statement, translateClose
        row GET,      161, "GET",     statement, translateGetFromAnywhere
        row USR,      183, "USR",     primary, numberFromMemory, callUserFunction
        row FRE,      184, "FRE",     primary, numberFromAnything, signedFreeBytes
        row PI,       255, "",        primary, translatePi
.endmacro

.macro forEachMachineError row
        row raiseNoDevice,      "DEVICE NOT PRESENT"
        row raiseVerify,        "VERIFY"
        row raiseFileOpen,      "FILE OPEN"
        row raiseFileNotOpen,   "FILE NOT OPEN"
        row raiseTooManyFiles,  "TOO MANY FILES"
        row raiseNotInputFile,  "NOT INPUT FILE"
        row raiseNotOutputFile, "NOT OUTPUT FILE"
        row raiseFileData,      "FILE DATA"
.endmacro
