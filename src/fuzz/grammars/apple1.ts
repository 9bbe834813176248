import { COMMON, grammarOf } from "./grammar.ts";

export const APPLE1 = grammarOf(
  `
opening: DIM V(30),A$(80),B$(20),C$(255)|A$="ABCDEF"|B$="XY"|I=1
scarce: DIM Q({500-950})
variable: N{0-9}
operator: MOD
relation: #
function: RND
number: COLOR ¦ HIMEM ¦ LOMEM
string: {stringVariable}({1-3}) ¦ {stringVariable}({1-2},{small})
machine: TAB {number} ¦ A$(LEN(A$)+1)={string} ¦ {stringVariable}({small})={string} ¦ {variable}={number} ¦ {statement}
rare: END ¦ NEXT I,J ¦ GOTO {number} ¦ IF {condition} THEN @ ¦ INPUT "{text}",A,V({small}),B$ ¦ DIM D$({number}) ¦
  COLOR={number} ¦ PLOT {number},{number} ¦ HLIN {small},{small} AT {small} ¦ A=USR({small}) ¦ DIM {variable}({number})
command: DEL @,@ ¦ CLR ¦ LIST @,@ ¦ {seldom}
seldom: DEL @ ¦ SCR ¦ AUTO {number},{small} ¦ HIMEM={2048-6000} ¦ LOMEM={400-3000} ¦ HIMEM={number} ¦ LOMEM={number}
address: {2048-2300} ¦ {0-255} ¦ {256-511} ¦ -{1-32767}
unsafe: CALL {address} ¦ CALL -8192 ¦ POKE 768,{code}|POKE 769,{code}|POKE 770,{code}|POKE 771,{code}|CALL 768
`,
  COMMON,
);
