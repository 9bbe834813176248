; The keywords. Their values are those in Commodore's program files, so that these load as they are.

.include "translate/keywords.inc"

.macro forEachKeyword row
        row END,      128, "END",     statement, translateEnd
        row FOR,      129, "FOR",     statement, translateFor
        row NEXT,     130, "NEXT",    statement, translateNext
        row DATA,     131, "DATA",    statement, skipStatement
        row INPUT,    133, "INPUT",   statement, translateInput
        row DIM,      134, "DIM",     statement, translateDim
        row READ,     135, "READ",    statement, translateRead
        row LET,      136, "LET",     statement, translateAssignment
        row GOTO,     137, "GOTO",    statement, translateGoto
        row RUN,      138, "RUN",     statement, translateRun
        row IF,       139, "IF",      statement, translateIf
        row RESTORE,  140, "RESTORE", statement, translateRestore
        row GOSUB,    141, "GOSUB",   statement, translateGosub
        row RETURN,   142, "RETURN",  statement, translateReturn
        row REM,      143, "REM",     statement, skipLine
        row STOP,     144, "STOP",    statement, translateStop
        row ON,       145, "ON",      statement, translateOn
        row WAIT,     146, "WAIT",    statement, translateWait
        row DEF,      150, "DEF",     statement, translateDef
        row POKE,     151, "POKE",    statement, translatePoke
        row PRINT,    153, "PRINT",   statement, translatePrint
        row CONT,     154, "CONT",    statement, translateCont
        row LIST,     155, "LIST",    statement, translateList
        row NEW,      162, "NEW",     statement, translateNew
        row TAB,      163, "TAB(",    part
        row TO,       164, "TO",      part
        row FN,       165, "FN",      primary, translateFn
        row SPC,      166, "SPC(",    part
        row THEN,     167, "THEN",    part
        row NOT,      168, "NOT",     primary, translateNot
        row STEP,     169, "STEP",    part
        row PLUS,     170, "+",       primary, translatePlus
        row MINUS,    171, "-",       primary, translateMinus
        row TIMES,    172, "*",       part
        row OVER,     173, "/",       part
        row POWER,    174, "^",       part
        row AND,      175, "AND",     part
        row OR,       176, "OR",      part
        row GREATER,  177, ">",       part
        row EQUAL,    178, "=",       part
        row LESS,     179, "<",       part
        row SGN,      180, "SGN",     primary, numberFromNumber, signum
        row INT,      181, "INT",     primary, numberFromNumber, floor
        row ABS,      182, "ABS",     primary, numberFromNumber, absolute
        row POS,      185, "POS",     primary, numberFromAnything, columnToLeft
        row SQR,      186, "SQR",     primary, numberFromNumber, squareRoot
        row RND,      187, "RND",     primary, translateRnd
        row LOG,      188, "LOG",     primary, numberFromNumber, logarithm
        row EXP,      189, "EXP",     primary, numberFromNumber, exponential
        row COS,      190, "COS",     primary, numberFromNumber, cosine
        row SIN,      191, "SIN",     primary, numberFromNumber, sine
        row TAN,      192, "TAN",     primary, numberFromNumber, tangent
        row ATN,      193, "ATN",     primary, numberFromNumber, arctangent
        row PEEK,     194, "PEEK",    primary, numberFromMemory, peek
        row LEN,      195, "LEN",     primary, numberFromString, lengthOfString
        row STR,      196, "STR$",    primary, stringFromNumber, numberToString
        row VAL,      197, "VAL",     primary, numberFromString, stringToNumber
        row ASC,      198, "ASC",     primary, numberFromString, codeOfString
        row CHR,      199, "CHR$",    primary, stringFromNumber, stringOfCode
        row LEFT,     200, "LEFT$",   primary, sliceAtEnd, keepFront
        row RIGHT,    201, "RIGHT$",  primary, sliceAtEnd, keepBack
        row MID,      202, "MID$",    primary, sliceInside
        row GO,       203, "GO",      statement, translateGo
        forEachMachineKeyword row
.endmacro

; Only a machine that lists it can have it typed. It is stored behind a colon, so it ends the statement before it.
ELSE_VALUE = 204

        forEachKeyword defineToken

HAS_ELSE = .defined(TOKEN_ELSE)
