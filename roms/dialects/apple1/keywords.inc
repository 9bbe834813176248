; The keywords. Dumps are decoded and typed, so the tokens need not be Apple's. Beside the usual roles:
;
;   command     a statement that only a line without a number may hold
;   infix       follows an operand

.include "translate/keywords.inc"

.macro forEachKeyword row
        row PRINT,     128, "PRINT",  statement, translatePrint
        row IF,        129, "IF",     statement, translateIf
        row GOTO,      130, "GOTO",   statement, translateGoto
        row GOSUB,     131, "GOSUB",  statement, translateGosub
        row RETURN,    132, "RETURN", statement, translateReturn
        row FOR,       133, "FOR",    statement, translateFor
        row NEXT,      134, "NEXT",   statement, translateNext
        row INPUT,     135, "INPUT",  statement, translateInput
        row REM,       136, "REM",    statement, skipStatement
        row LET,       137, "LET",    statement, translateAssignment
        row DIM,       138, "DIM",    statement, translateDim
        row END,       139, "END",    statement, translateEnd
        row TAB,       140, "TAB",    statement, statementOfNumber, tabToLeft
        row POKE,      141, "POKE",   statement, statementOfPair, poke
        row CALL,      142, "CALL",   statement, statementOfNumber, callLeft
        row SET_COLOR, 143, "COLOR=", statement, statementOfNumber, setColor
        row PLOT,      144, "PLOT",   statement, translatePlot
        row HLIN,      145, "HLIN",   statement, translateHlin
        row RUN,       146, "RUN",    command, translateRun
        row LIST,      147, "LIST",   command, translateList
        row DEL,       148, "DEL",    command, commandOfRange, deleteLines
        row AUTO,      149, "AUTO",   command, translateAuto
        row SCR,       150, "SCR",    command, plainCommand, scratchProgram
        row CLR,       151, "CLR",    command, plainCommand, clearVariables
        row SET_HIMEM, 152, "HIMEM=", command, commandOfNumber, setHimem
        row SET_LOMEM, 153, "LOMEM=", command, commandOfNumber, setLomem
        row RND,       154, "RND",    primary, numberFromNumber, randomBelow
        row ABS,       155, "ABS",    primary, numberFromNumber, sizeOfLeft
        row SGN,       156, "SGN",    primary, numberFromNumber, signOfLeft
        row PEEK,      157, "PEEK",   primary, numberFromNumber, peek
        row USR,       158, "USR",    primary, numberFromNumber, raiseNoUsr
        row LEN,       159, "LEN",    primary, translateLen
        row COLOR,     160, "COLOR",  primary, numberFromNothing, colorToLeft
        row HIMEM,     161, "HIMEM",  primary, numberFromNothing, himemToLeft
        row LOMEM,     162, "LOMEM",  primary, numberFromNothing, lomemToLeft
        row NOT,       163, "NOT",    primary, failSyntax       ; translatePrimary reads it, as a sign
        row THEN,      164, "THEN",   infix
        row TO,        165, "TO",     infix
        row STEP,      166, "STEP",   infix
        row AND,       167, "AND",    infix
        row OR,        168, "OR",     infix
        row MOD,       169, "MOD",    infix
        row AT,        170, "AT",     infix
.endmacro

        forEachKeyword defineToken

; The rows are in order of role.
FIRST_COMMAND = TOKEN_RUN
FIRST_PRIMARY = TOKEN_RND
FIRST_INFIX   = TOKEN_THEN
TOKENS_END    = TOKEN_AT + 1
