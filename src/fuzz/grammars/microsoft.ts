import { FLOATING, grammarOf } from "./grammar.ts";

const MICROSOFT = grammarOf(
  `
opening: DIM V(30),S$(5)|A$="AB"+"C"|B$="DEF"|DEF FNA(X)={number}+X|DEF FNB(A)=FNA(A)*{number} ¦
  DIM V(30)|DEF FNA(X)=X*X|DEF FNB(X)={number}|DATA {data},{data}
scarce: Z=FRE(0)|DIM Q((Z-65536*(Z<0)-{20-700})/5) ¦ Z=FRE(0)|DIM Q$((Z-65536*(Z<0)-{200-1500})/3)
variable: A% ¦ LNG ¦ N{0-9}
function: LOG ¦ RND ¦ FNA ¦ FNB ¦ FRE ¦ POS
number: ASC({string}+"A") ¦ {number} AND {number} ¦ N%({small}) ¦ RND ¦ FRE({string})
string: LEFT$({string},{small}) ¦ RIGHT$({string},{number}) ¦ MID$({string},{1-4}) ¦ MID$({string},{1-9},{small})
items: TAB({number}) ¦ SPC({small})
data: 1 ¦ {edge} ¦ {text} ¦ "{text}" ¦ ,
statement: N%({small})={number} ¦ READ {stringVariable} ¦ DATA {data},{data} ¦ ON {small} GOSUB 900,900,@ ¦
  ON {number} GOTO @,@ ¦ FOR K=1 TO 99|S$(RND(1)*6)=LEFT$({string}+{string},99)|NEXT
rare: NEXT ¦ NEXT I,J ¦ END ¦ RESTORE ¦ RESTORE @ ¦ READ {variable},V({small}) ¦ GET {stringVariable} ¦ GET A ¦
  INPUT "{text}";A,B$,V({small}) ¦ DEF FNA(X)={number} ¦ DEF FNB(X)=FNB(X)+1 ¦ IF {condition} THEN @ ¦ GO TO @ ¦
  WAIT {0-32767},{0-255} ¦ RANDOMIZE ¦ LIST @-@ ¦ ?{items} ¦ CONT ¦ X$({number})={string} ¦ {scarce}
command: NEXT
address: {1025-1200} ¦ {0-1023} ¦ {0-65535}
`,
  FLOATING,
);

export const TELETYPE = grammarOf(
  `
machine: PRINT ¦ IF {condition} THEN {statement} ELSE {statement} ¦ IF {condition} THEN @ ELSE @ ¦ {statement}
rare: CLEAR ¦ CLEAR {number}
`,
  MICROSOFT,
);

export const COMMODORE = grammarOf(
  `
number: TI ¦ ST ¦ π ¦ PEEK({43-66})
string: TI$
file: 1 ¦ 1 ¦ 2 ¦ {0-15}
machine: PRINT CHR$({control}); ¦ PRINT CHR$({control}){string}CHR$({control}); ¦ OPEN {file},{device} ¦ CLOSE {file} ¦
  OPEN 3,8,3,"@0:D,S,W"|PRINT#3,{items}|CLOSE 3 ¦ OPEN 4,8,4,"D"|{reading}|CLOSE 4 ¦ {statement}
reading: INPUT#4,A$ ¦ GET#4,A$,B$ ¦ INPUT#4,A,B$
control: 17 ¦ 145 ¦ 157 ¦ 29 ¦ 19 ¦ 147 ¦ 148 ¦ 20 ¦ 18 ¦ 34 ¦ 13 ¦ 141 ¦ 14 ¦ {0-159}
device: 3 ¦ 0 ¦ 4 ¦ 1,1,{name} ¦ 1,0,{name} ¦ 8,{0-15},{name} ¦ 8,15,"{order}" ¦ 8,2,"D,S,A" ¦ 8,0,"$" ¦ {number}
order: I ¦ S0:* ¦ R0:G=F ¦ C0:D=F,G ¦ UJ ¦ N0:A,B ¦ {text}
rare: CLR ¦ CMD {file} ¦ PRINT#{file},{items} ¦ INPUT#{file},{stringVariable} ¦ GET#{file},{variable} ¦ VERIFY {name} ¦
  TI$="{100000-250000}" ¦ LOAD "$",8 ¦ SAVE {name},8 ¦ LOAD {name},8 ¦ OPEN {file},{device}|CMD {file}
address: {2049-2200} ¦ {4097-4250} ¦ {4609-4750} ¦ {43-56} ¦ {0-1} ¦ {197-216} ¦ {256-511} ¦ {631-660} ¦ {788-789} ¦
  {36864-37167} ¦ {53248-53294} ¦ {56320-56335} ¦ {56576-56591}
unsafe: SYS {address} ¦ POKE 785,{0-255}|A=USR(1) ¦ SYS {65409-65523} ¦
  POKE 828,{code}|POKE 829,{code}|POKE 830,{code}|POKE 831,{code}|SYS 828
`,
  MICROSOFT,
);
