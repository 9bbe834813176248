; The Spectrum's keywords. From RND on, their values are its character codes.

.include "translate/keywords.inc"

.macro forEachKeyword row
        row RAND,      128, "RAND",      alias
        row CONT,      129, "CONT",      alias
        row EDIT,      164, "EDIT",      statement, withNumber, editLineAt
        row RND,       165, "RND",       primary, numberFromNothing, nextRandom
        row INKEY,     166, "INKEY$",    primary, stringFromNothing, keyString
        row PI,        167, "PI",        primary, numberFromNothing, loadPi
        row FN,        168, "FN",        primary, translateFn
        row POINT,     169, "POINT",     primary, numberFromPair, pointAt
        row SCREEN,    170, "SCREEN$",   primary, stringFromPair, characterAt
        row ATTR,      171, "ATTR",      primary, numberFromPair, attributeAt
        row AT,        172, "AT",        part
        row TAB,       173, "TAB",       part
        row VAL_STRING,174, "VAL$",      primary, stringFromString, stringOfText
        row CODE,      175, "CODE",      primary, numberFromString, firstCode
        row VAL,       176, "VAL",       primary, numberFromString, numberOfText
        row LEN,       177, "LEN",       primary, numberFromString, lengthOfString
        row SIN,       178, "SIN",       primary, numberFromNumber, sine
        row COS,       179, "COS",       primary, numberFromNumber, cosine
        row TAN,       180, "TAN",       primary, numberFromNumber, tangent
        row ASN,       181, "ASN",       primary, numberFromNumber, arcsine
        row ACS,       182, "ACS",       primary, numberFromNumber, arccosine
        row ATN,       183, "ATN",       primary, numberFromNumber, arctangent
        row LN,        184, "LN",        primary, numberFromNumber, logarithm
        row EXP,       185, "EXP",       primary, numberFromNumber, exponential
        row INT,       186, "INT",       primary, numberFromNumber, floor
        row SQR,       187, "SQR",       primary, numberFromNumber, squareRoot
        row SGN,       188, "SGN",       primary, numberFromNumber, signum
        row ABS,       189, "ABS",       primary, numberFromNumber, absolute
        row PEEK,      190, "PEEK",      primary, numberFromNumber, peek
        row IN,        191, "IN",        primary, numberFromNumber, readPort
        row USR,       192, "USR",       primary, translateUsr
        row STR,       193, "STR$",      primary, stringFromNumber, numberToString
        row CHR,       194, "CHR$",      primary, stringFromNumber, stringOfCode
        row NOT,       195, "NOT",       primary, translateNot
        row BIN,       196, "BIN",       primary, translateBin
        row OR,        197, "OR",        part
        row AND,       198, "AND",       part
        row AT_MOST,   199, "<=",        part
        row AT_LEAST,  200, ">=",        part
        row UNEQUAL,   201, "<>",        part
        row LINE,      202, "LINE",      part
        row THEN,      203, "THEN",      part
        row TO,        204, "TO",        part
        row STEP,      205, "STEP",      part
        row DEF,       206, "DEF FN",    statement, translateDef
        row CAT,       207, "CAT",       statement, translateStorage
        row FORMAT,    208, "FORMAT",    statement, translateStorage
        row MOVE,      209, "MOVE",      statement, translateStorage
        row ERASE,     210, "ERASE",     statement, translateStorage
        row OPEN,      211, "OPEN #",    statement, translateStorage
        row CLOSE,     212, "CLOSE #",   statement, translateStorage
        row MERGE,     213, "MERGE",     statement, translateStorage
        row VERIFY,    214, "VERIFY",    statement, translateLoad
        row BEEP,      215, "BEEP",      statement, withTwoNumbers, beep
        row CIRCLE,    216, "CIRCLE",    statement, translateCircle
        row INK,       217, "INK",       statement, translateColour
        row PAPER,     218, "PAPER",     statement, translateColour
        row FLASH,     219, "FLASH",     statement, translateColour
        row BRIGHT,    220, "BRIGHT",    statement, translateColour
        row INVERSE,   221, "INVERSE",   statement, translateColour
        row OVER,      222, "OVER",      statement, translateColour
        row OUT,       223, "OUT",       statement, withTwoNumbers, writePort
        row LPRINT,    224, "LPRINT",    statement, translateLprint
        row LLIST,     225, "LLIST",     statement, withAnyNumber, listOnPaper
        row STOP,      226, "STOP",      statement, withNothing, stopProgram
        row READ,      227, "READ",      statement, translateRead
        row DATA,      228, "DATA",      statement, translateData
        row RESTORE,   229, "RESTORE",   statement, withAnyNumber, restoreFromLine
        row NEW,       230, "NEW",       statement, withNothing, newProgram
        row BORDER,    231, "BORDER",    statement, withNumber, border
        row CONTINUE,  232, "CONTINUE",  statement, withNothing, continueProgram
        row DIM,       233, "DIM",       statement, translateDim
        row REM,       234, "REM",       statement, translateRem
        row FOR,       235, "FOR",       statement, translateFor
        row GOTO,      236, "GO TO",     statement, translateGoto
        row GOSUB,     237, "GO SUB",    statement, translateGosub
        row INPUT,     238, "INPUT",     statement, translateInput
        row LOAD,      239, "LOAD",      statement, translateLoad
        row LIST,      240, "LIST",      statement, withAnyNumber, listFromLine
        row LET,       241, "LET",       statement, translateLet
        row PAUSE,     242, "PAUSE",     statement, withNumber, pause
        row NEXT,      243, "NEXT",      statement, translateNext
        row POKE,      244, "POKE",      statement, withTwoNumbers, poke
        row PRINT,     245, "PRINT",     statement, translatePrint
        row PLOT,      246, "PLOT",      statement, translatePlot
        row RUN,       247, "RUN",       statement, withAnyNumber, runFromLine
        row SAVE,      248, "SAVE",      statement, translateSave
        row RANDOMIZE, 249, "RANDOMIZE", statement, withAnyNumber, randomize
        row IF,        250, "IF",        statement, translateIf
        row CLS,       251, "CLS",       statement, withNothing, clearScreen
        row DRAW,      252, "DRAW",      statement, translateDraw
        row CLEAR,     253, "CLEAR",     statement, withAnyNumber, clearBelow
        row RETURN,    254, "RETURN",    statement, translateReturn
        row COPY,      255, "COPY",      statement, translateCopy
.endmacro

; What the aliases stand for, in their order
.define ALIASED TOKEN_RANDOMIZE, TOKEN_CONTINUE

; The keywords whose statement is passed over when it is reached, and so costs no time
.macro forEachUnrunKeyword row
        row TOKEN_REM
        row TOKEN_DATA
        row TOKEN_DEF
.endmacro

; More rows for dialects/sinclair/operators.s
.macro forEachOwnOperator row
.endmacro

        forEachKeyword defineToken
