; The ZX81's keywords. From AT on, their values are its character codes.

.include "translate/keywords.inc"

.macro forEachKeyword row
        row LONG_RAND, 128, "RANDOMIZE", alias
        row LONG_CONT, 129, "CONTINUE",  alias
        row GO_TO,     130, "GO TO",     alias
        row GO_SUB,    131, "GO SUB",    alias
        row EDIT,      188, "EDIT",      statement, withNumber, editLineAt
        row RND,       189, "RND",       primary, numberFromNothing, nextRandom
        row INKEY,     190, "INKEY$",    primary, stringFromNothing, keyString
        row PI,        191, "PI",        primary, numberFromNothing, loadPi
        row AT,        193, "AT",        part
        row TAB,       194, "TAB",       part
        row CODE,      196, "CODE",      primary, numberFromString, firstCode
        row VAL,       197, "VAL",       primary, numberFromString, numberOfText
        row LEN,       198, "LEN",       primary, numberFromString, lengthOfString
        row SIN,       199, "SIN",       primary, numberFromNumber, sine
        row COS,       200, "COS",       primary, numberFromNumber, cosine
        row TAN,       201, "TAN",       primary, numberFromNumber, tangent
        row ASN,       202, "ASN",       primary, numberFromNumber, arcsine
        row ACS,       203, "ACS",       primary, numberFromNumber, arccosine
        row ATN,       204, "ATN",       primary, numberFromNumber, arctangent
        row LN,        205, "LN",        primary, numberFromNumber, logarithm
        row EXP,       206, "EXP",       primary, numberFromNumber, exponential
        row INT,       207, "INT",       primary, numberFromNumber, floor
        row SQR,       208, "SQR",       primary, numberFromNumber, squareRoot
        row SGN,       209, "SGN",       primary, numberFromNumber, signum
        row ABS,       210, "ABS",       primary, numberFromNumber, absolute
        row PEEK,      211, "PEEK",      primary, numberFromNumber, peek
        row USR,       212, "USR",       primary, numberFromNumber, raiseNoZ80
        row STR,       213, "STR$",      primary, stringFromNumber, numberToString
        row CHR,       214, "CHR$",      primary, stringFromNumber, stringOfCode
        row NOT,       215, "NOT",       primary, translateNot
        row POWER,     216, "**",        part
        row OR,        217, "OR",        part
        row AND,       218, "AND",       part
        row AT_MOST,   219, "<=",        part
        row AT_LEAST,  220, ">=",        part
        row UNEQUAL,   221, "<>",        part
        row THEN,      222, "THEN",      part
        row TO,        223, "TO",        part
        row STEP,      224, "STEP",      part
        row LPRINT,    225, "LPRINT",    statement, translateLprint
        row LLIST,     226, "LLIST",     statement, withAnyNumber, listOnPaper
        row STOP,      227, "STOP",      statement, withNothing, stopProgram
        row SLOW,      228, "SLOW",      statement, withNothing, goSlow
        row FAST,      229, "FAST",      statement, withNothing, goFast
        row NEW,       230, "NEW",       statement, withNothing, newProgram
        row SCROLL,    231, "SCROLL",    statement, withNothing, scrollScreen
        row CONTINUE,  232, "CONT",      statement, withNothing, continueProgram
        row DIM,       233, "DIM",       statement, translateDim
        row REM,       234, "REM",       statement, translateRem
        row FOR,       235, "FOR",       statement, translateFor
        row GOTO,      236, "GOTO",      statement, translateGoto
        row GOSUB,     237, "GOSUB",     statement, translateGosub
        row INPUT,     238, "INPUT",     statement, translateInput
        row LOAD,      239, "LOAD",      statement, translateLoad
        row LIST,      240, "LIST",      statement, withAnyNumber, listFromLine
        row LET,       241, "LET",       statement, translateLet
        row PAUSE,     242, "PAUSE",     statement, withNumber, pause
        row NEXT,      243, "NEXT",      statement, translateNext
        row POKE,      244, "POKE",      statement, withTwoNumbers, poke
        row PRINT,     245, "PRINT",     statement, translatePrint
        row PLOT,      246, "PLOT",      statement, withTwoNumbers, plot
        row RUN,       247, "RUN",       statement, withAnyNumber, runFromLine
        row SAVE,      248, "SAVE",      statement, translateSave
        row RANDOMIZE, 249, "RAND",      statement, withAnyNumber, randomize
        row IF,        250, "IF",        statement, translateIf
        row CLS,       251, "CLS",       statement, withNothing, clearScreen
        row UNPLOT,    252, "UNPLOT",    statement, withTwoNumbers, unplot
        row CLEAR,     253, "CLEAR",     statement, withNothing, clearKeepingCalls
        row RETURN,    254, "RETURN",    statement, translateReturn
        row COPY,      255, "COPY",      statement, translateCopy
.endmacro

; What the aliases stand for, in their order
.define ALIASED TOKEN_RANDOMIZE, TOKEN_CONTINUE, TOKEN_GOTO, TOKEN_GOSUB

; The keywords whose statement is passed over when it is reached, and so costs no time
.macro forEachUnrunKeyword row
        row TOKEN_REM
.endmacro

; More rows for dialects/sinclair/operators.s
.macro forEachOwnOperator row
        row TOKEN_POWER, PRECEDENCE_POWER, POWER, 0
.endmacro

        forEachKeyword defineToken

.assert TOKEN_RND = MOVED_KEYWORDS && TOKEN_PI = MOVED_KEYWORDS + 2, error, "the console must know these tokens"
