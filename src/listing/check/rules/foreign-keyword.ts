/** A keyword of another BASIC. The machine takes it for a name, or for several. */
import { DIALECTS } from "../../dialects/index.ts";
import { words } from "../../syntax/lexer.ts";
import { type Line, type Program, perProgram } from "../program.ts";
import { type Diagnosis, type Rule, replacing, reporters } from "../rule.ts";
import { overlap, type Word, wordsOf } from "../words.ts";

const RULE = "foreign-keyword";

/** Common in listings for the machines that we do not have. */
const ELSEWHERE = words(`
  WHILE WEND REPEAT UNTIL LOOP PROC ENDPROC ENDIF LOCATE HOME HTAB VTAB HPLOT HGR HCOLOR PSET SCREEN SOUND PLAY MODE
  VDU COLOUR GRAPHICS SETCOLOR POSITION INSTR STRING$ SPACE$ HEX$ TIMER USING SWAP OPTION DEFINT DEFSTR DEFSNG DEFDBL
  XOR MAT CHANGE LINPUT RESUME WIDTH SLEEP GET$ INKEY FIX RANDOMIZE`);

/** Each pair does the same, so either can stand in for the other. */
const EQUIVALENTS = [
  ["CLEAR", "CLR"],
  ["LOG", "LN"],
  ["ASC", "CODE"],
  ["END", "STOP"],
];

const foreignWords = perProgram(({ dialect }) => {
  const homes = new Map(ELSEWHERE.map((word): [string, string[]] => [word, []]));
  const bare = (keyword: string): string => keyword.replace(/[(=#]$/, "");
  for (const { lexicon, title } of DIALECTS) {
    for (const word of new Set(lexicon.keywords.map(bare))) homes.set(word, [...(homes.get(word) ?? []), title]);
  }
  for (const word of [...dialect.lexicon.keywords.map(bare), ...dialect.lexicon.aliases.keys()]) homes.delete(word);
  return homes;
});

function describeWord(line: Line, word: Omit<Word, "tokens">, program: Program): ReturnType<Diagnosis> {
  const homes = foreignWords(program).get(word.text);
  if (!homes) return undefined;
  const { title, lexicon } = program.dialect;
  const owner = homes.length > 0 ? new Intl.ListFormat("en-GB").format(homes) : "other BASICs";
  const own = EQUIVALENTS.find((pair) => pair.includes(word.text))?.find((each) => lexicon.keywords.includes(each));
  const message = `${word.text} is a keyword of ${owner}, but not of ${title}${own ? `, which has ${own}` : ""}`;
  return { rule: RULE, span: word, message, fix: own === undefined ? undefined : replacing(line, word, own) };
}

const setNames = perProgram(({ variables }) => {
  const uses = [...variables.values()].flatMap(({ sets, dimensions }) => [...sets, ...dimensions]);
  return new Set(uses.map(({ variable }) => variable.name.text));
});

const isAssigned = ({ text }: Line, { to }: Word): boolean => /^ *=/.test(text.slice(to));

export const foreignKeywordInFault: Diagnosis = (line, program) => {
  const statement = line.statements.find(({ fault }) => fault);
  for (const word of wordsOf(line)) {
    if (!statement || !overlap(word, statement) || setNames(program).has(word.text) || isAssigned(line, word)) continue;
    const report = describeWord(line, word, program);
    if (report) return report;
  }
  return undefined;
};

/** `A$=INKEY$` parses, as a variable that is never set. */
export const foreignKeywordAsName: Rule = function* (program) {
  for (const { reads, sets, dimensions } of program.variables.values()) {
    if (sets.length + dimensions.length > 0) continue;
    for (const { step, variable } of reads.slice(0, 1)) {
      const report = step.fault ? undefined : describeWord(step.line, variable.name, program);
      if (!report) continue;
      const message = `${report.message}. Here it is a variable that is never set`;
      yield reporters(RULE).warning(step.line, report.span, message, report.fix);
    }
  }
};
