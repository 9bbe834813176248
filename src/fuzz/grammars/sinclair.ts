import { FLOATING, grammarOf } from "./grammar.ts";

const SINCLAIR = grammarOf(
  `
values: LET A=1|LET B=2|LET C=.5|LET I=1|LET J=3|LET TOTAL=0|LET A$="ABC"|LET B$="1+A"|LET C$=""|DIM V(30)|DIM M(2,9)|DIM S$(5,8)
variable: TOTAL
function: LN ¦ ASN ¦ ACS
number: RND ¦ PI ¦ CODE {string} ¦ INT {number} ¦ VAL B$
text: VAL A$ ¦ A$(2) ¦ V(1) ¦ ""
string: {stringVariable}({slice}) ¦ ({string})({slice}) ¦ ({string} AND {number}) ¦ INKEY$ ¦ S$({1-5},{slice})
slice: 1 TO ¦ TO 1 ¦ {small} TO {small} ¦ {number} ¦ TO
items: AT {0-23},{small};{string} ¦ TAB {number}
statement: LET {stringVariable}({slice})={string} ¦ GOSUB 900+{small} ¦ FOR K=1 TO 99|LET C$=A$+STR$ K|NEXT K
rare: CLEAR ¦ RAND {number} ¦ PAUSE {small} ¦ LPRINT {items} ¦ LLIST ¦ COPY ¦ GOTO {number} ¦ CONT ¦ PLOT {number},{number} ¦
  LET NAME{0-99}={number} ¦ DIM {stringVariable}({small}) ¦ LET X$({small})={string} ¦ FOR K=1 TO 16|LET A$=A$+A$|NEXT K ¦
  LET A$="VAL A$"|PRINT VAL A$ ¦ INPUT S$({small}) ¦ INPUT V({small})
command: EDIT @
answer: STOP
address: {0-65535}
`,
  FLOATING,
);

export const ZX81 = grammarOf(
  `
opening: {values}
scarce: DIM Q({2500-3100})
machine: SCROLL ¦ PLOT {0-63},{0-43} ¦ UNPLOT {small},{small} ¦ FAST ¦ SLOW ¦ CLS ¦ LET A={small}**{small}
address: {16384-16508} ¦ {16509-16900} ¦ {16509-16900} ¦ {15360-16383}
`,
  SINCLAIR,
);

export const SPECTRUM = grammarOf(
  `
opening: {values}|DEF FN A(X)={number}+X|DEF FN B$(A$,X)={string}|DEF FN R(X)=FN R(X)|DATA {number},{string}
scarce: CLEAR {24600-27000}|{values} ¦ DIM Q({7600-8250})
number: FN A({number}) ¦ POINT ({small},{small}) ¦ ATTR ({small},{small}) ¦ BIN 101 ¦ IN {number} ¦ USR "a"
string: FN B$({string},{number}) ¦ VAL$ "A$" ¦ SCREEN$ ({small},{small})
colour: INK ¦ PAPER ¦ FLASH ¦ BRIGHT ¦ INVERSE ¦ OVER
items: {colour} {0-1};{string} ¦ {string}'{number} ¦ #{0-3};{string} ¦ CHR$ {6-23};
machine: {colour} {0-1} ¦ PLOT {0-255},{0-175} ¦ DRAW {small},{small} ¦ READ {variable} ¦ DATA {number},{number} ¦
  RESTORE ¦ {statement} ¦ {statement}
rare: CIRCLE {number},{number},{small} ¦ DRAW {number},{number},{number} ¦ BEEP .01,{number} ¦ BORDER {small} ¦
  OUT {number},{number} ¦ INPUT "{text}";LINE A$ ¦ INPUT AT {small},{small};({items});A,B$ ¦ READ {stringVariable} ¦
  RESTORE @ ¦ PRINT FN R(1) ¦ CLEAR {number} ¦ SAVE {name} LINE @ ¦ SAVE "C" CODE {number},{small} ¦ VERIFY {name} ¦
  {colour} {number} ¦ INPUT {1-300*'}A ¦ MERGE {name} ¦ {scarce}
address: {23552-23754} ¦ {23755-24200} ¦ {23755-24200} ¦ {65000-65535}
unsafe: SAVE "C" CODE 0,{1-999}|LOAD "C" CODE {address}
`,
  SINCLAIR,
);
