/** A dialect as rules to make up BASIC by. */
import type { Dice } from "../dice.ts";

/**
 * Each rule's choices, of which the first leads to no recursion. In a choice, `{name}` is a rule, `{5-9}` a number in
 * that range, `{5-9*text}` so many of a text, `@` one of the program's line numbers, and `|` a colon or a new line.
 */
export type Grammar = Readonly<Record<string, readonly string[]>>;

const DEEPEST = 5;

/** A rule is a row of choices, parted by " ¦ ". An indented row goes on with the last rule. `base` is added to. */
export function grammarOf(rules: string, base: Grammar = {}): Grammar {
  const grammar = { ...base };
  for (const rule of rules.trim().split(/\n(?! )/)) {
    const [, name = "", choices = ""] = /^(\w+): (.*)$/s.exec(rule) ?? [];
    grammar[name] = [...(grammar[name] ?? []), ...choices.split(/\s+¦\s+/)];
  }
  return grammar;
}

export function expand(text: string, grammar: Grammar, dice: Dice, depth = 0): string {
  return text.replace(/\{(?:(\w+)|(\d+)-(\d+)(?:\*(.+?))?)\}(?!\})/g, (_, name, least, most, repeated) => {
    if (name === undefined) {
      const number = dice.between(Number(least), Number(most));
      return repeated === undefined ? `${number}` : repeated.repeat(number);
    }
    const choices = grammar[name];
    if (!choices) throw new RangeError(`The grammar has no rule "${name}".`);
    const choice = dice.below(DEEPEST) + 2 < depth ? choices[0] : dice.pick(choices);
    return expand(choice ?? "", grammar, dice, depth + 1);
  });
}

/** Every keyword, name, number and sign that is written in the rules, but for those of `unsafe`. */
export function wordsOf({ unsafe, code, address, ...rules }: Grammar): string[] {
  const text = Object.values(rules).flat().join(" ");
  return [...new Set(text.replace(/\{.*?\}|[|@]/g, " ").match(/[A-Z]+[$%#]?|[\d.]+(?:E-?\d+)?|\S/g))];
}

/** What all dialects have alike. `unsafe` statements may wreck the machine, and no other rule leads to them. */
export const COMMON = grammarOf(`
small: {0-9} ¦ {1-3} ¦ {1-3} ¦ I ¦ {0-30}
loop: I ¦ J ¦ K
variable: A ¦ B ¦ C ¦ I ¦ J
string: A$ ¦ "" ¦ "{text}" ¦ {stringVariable} ¦ {stringVariable}
stringVariable: A$ ¦ B$ ¦ C$
text: HELLO ¦ A ¦ 12 ¦ 1+2 ¦ A,B:C ¦ {20-70*X}
number: {small} ¦ {variable} ¦ {variable} ¦ {edge} ¦ ({number}) ¦ -{small} ¦ {number}{operator}{number} ¦
  {number}{operator}{number} ¦ {function}({number}) ¦ ({condition}) ¦ LEN({stringVariable}) ¦ PEEK({0-32767}) ¦
  V({small}) ¦ {variable}+{small}
operator: + ¦ - ¦ * ¦ / ¦ + ¦ ^
function: ABS ¦ SGN
edge: 255 ¦ 256 ¦ 32767 ¦ -32767 ¦ 127 ¦ 128 ¦ 1000
condition: {variable}>{small} ¦ {number}{relation}{number} ¦ {string}={string} ¦ {condition} AND {condition} ¦
  {condition} OR {condition} ¦ NOT {variable} ¦ {number}
relation: = ¦ < ¦ > ¦ <= ¦ >= ¦ <>
items: {number} ¦ {string} ¦ {items};{items} ¦ {items},{items} ¦ {string};
statement: LET {variable}={number} ¦ LET {variable}={number} ¦ LET {stringVariable}={string} ¦
  LET {stringVariable}={string} ¦ LET V({small})={number} ¦ PRINT {items} ¦ PRINT {items} ¦
  IF {condition} THEN {statement} ¦ IF {condition} THEN GOTO @ ¦ GOSUB 900 ¦ GOSUB 900 ¦
  FOR I=1 TO {small}|{statement}|NEXT I ¦ FOR J={number} TO {number} STEP {number}|{statement}|{statement}|NEXT J ¦
  FOR K=1 TO 300|{statement}|NEXT K ¦ {rare} ¦ {rare} ¦ {machine} ¦ {machine}
rare: RETURN ¦ NEXT {loop} ¦ FOR {loop}=1 TO {number} ¦ GOSUB @ ¦ GOTO @ ¦ INPUT {variable} ¦ INPUT {stringVariable} ¦
  REM {text} ¦ DIM W({number}) ¦ LET W({number})={number} ¦ LET A={deep} ¦
  PRINT {1-130*(}1{1-130*)} ¦ LET A={deeper}
deep: ((((1)))) ¦ 1+(2*(3-({deep}))) ¦ V(ABS(SGN({deep}))) ¦ A*B+(A*B+(A*B+({deep}))) ¦ -(-(-({deep})))
deeper: {13-13*1+(}{number}{13-13*)} ¦ {8-8*A-(}{deeper}{8-8*)} ¦ {31-31*(}{deep}+{number}{31-31*)}
command: RUN ¦ RUN ¦ GOTO @ ¦ GOTO @ ¦ RUN @ ¦ LIST ¦ LIST @ ¦ RETURN ¦ NEXT {loop} ¦ GOSUB 900 ¦ {statement} ¦
  {statement} ¦ @ {statement} ¦ @ {statement} ¦ @ ¦ {1-999} {statement} ¦ {answer}
answer: {small} ¦ {number} ¦ {text} ¦ {string} ¦ 1,2,3
unsafe: POKE {address},{0-255} ¦ POKE {address},{0-255} ¦ POKE {address},0 ¦ POKE {address},255 ¦
  FOR I=0 TO {1-200}|POKE {address}+I,{0-255}|NEXT I
code: {0-255} ¦ 2 ¦ 0 ¦ 96 ¦ 76 ¦ 120 ¦ 154 ¦ 248 ¦ 133 ¦ 157 ¦ 32
`);

/** What all but Integer BASIC have. */
export const FLOATING = grammarOf(
  `
edge: 32768 ¦ -32768 ¦ 65535 ¦ 65536 ¦ .5 ¦ 1E38 ¦ 1.7E38 ¦ 1E-38 ¦ 3E-39 ¦ 999999999.5 ¦ 2.5E9 ¦ 3.14159 ¦ .001
function: INT ¦ SQR ¦ EXP ¦ SIN ¦ COS ¦ TAN ¦ ATN ¦ INT
number: VAL({string}) ¦ LEN({string}) ¦ M({1-2},{small})
string: {string}+{string} ¦ {string}+{string} ¦ STR$({number}) ¦ CHR$({0-255}) ¦ CHR$({number}) ¦ S$({1-5})
condition: {string}{relation}{string}
statement: LET S$({1-5})={string} ¦ LET A$=A$+{string} ¦ LET M({1-2},{1-9})={number}
rare: STOP ¦ {dim} ¦ SAVE {name} ¦ LOAD {name} ¦ RUN @ ¦ LIST ¦ CLS ¦ LET {stringVariable}={deepString}
deepString: A$+B$ ¦ A$+(B$+(C$+({deepString}))) ¦ STR$(LEN({deepString}))
dim: DIM X({number},{number}) ¦ DIM X$({number}) ¦ DIM Y({small},{small},{small}) ¦ DIM Z({edge})
name: "F" ¦ "F" ¦ "G" ¦ "" ¦ {string}
command: CONT ¦ CONT ¦ CONT ¦ SAVE "F" ¦ LOAD "F" ¦ {seldom}
seldom: CONT ¦ NEW ¦ {rare}
`,
  COMMON,
);
