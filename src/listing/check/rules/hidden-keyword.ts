/** A name with a keyword in it, such as the `OR` of `SCORE`, on a machine that finds keywords anywhere. */
import { lex } from "../../syntax/lexer.ts";
import { parseLine } from "../../syntax/parse-line.ts";
import type { Token } from "../../syntax/tree.ts";
import { type Line, type Program, perProgram } from "../program.ts";
import { type Diagnosis, type Report, type Rule, reporters, textAt } from "../rule.ts";
import { overlap, type Word, wordsOf } from "../words.ts";

const RULE = "hidden-keyword";

const keywordIn = ({ tokens, text }: Word): Token | undefined =>
  tokens.find(({ kind, from, to }) => kind === "keyword" && to - from < text.length);

const suffixOf = ({ text }: Word): string => /[$%]?$/.exec(text)?.[0] ?? "";

/** Whole words, and for a line without spaces each keyword with the names that touch it. */
function candidates(line: Line): Word[] {
  const touching = line.tokens.flatMap((token, index) => {
    const [before, after] = [line.tokens[index - 1], line.tokens[index + 1]];
    const from = before?.kind === "name" && before.to === token.from ? before.from : token.from;
    const to = after?.kind === "name" && after.from === token.to ? after.to : token.to;
    return token.kind === "keyword"
      ? { from, to, text: textAt(line, { from, to }).toUpperCase(), tokens: [token] }
      : [];
  });
  return [...wordsOf(line), ...touching].filter((word) => /^[A-Z]\w+[$%]?$/.test(word.text) && keywordIn(word));
}

const placesOf = perProgram(({ lines }) => {
  const places = new Map<string, { line: Line; word: Word }[]>();
  for (const line of lines.values()) {
    for (const word of new Map(candidates(line).map((each) => [each.from + each.text, each])).values()) {
      const known = places.get(word.text) ?? [];
      places.set(word.text, known);
      known.push({ line, word });
    }
  }
  return places;
});

/** Two letters of the name that spell no keyword and are not taken. */
function freeName(word: Word, { variables, dialect }: Program): string | undefined {
  const names = Array.from(
    `${word.text.slice(1).replace(/\W/, "")}123456789`,
    (each) => word.text[0] + each + suffixOf(word),
  );
  const isTaken = (name: string): boolean =>
    dialect.ownVariables.includes(name) || [name, `${name}(`].some((identity) => variables.get(identity)?.sets.length);
  return names.find((name) => lex(name, dialect.lexicon)[0]?.kind === "name" && !isTaken(name));
}

const MOST_RENAMED = 500;

function report(word: Word, program: Program): Omit<Report, "severity" | "line"> {
  const name = freeName(word, program);
  const places = placesOf(program).get(word.text) ?? [];
  const changes = places.map(({ line, word: { from, to } }) => ({ line, from, to, text: name ?? "" }));
  return {
    rule: RULE,
    span: word,
    message: `${word.text} cannot be a name, as ${program.dialect.title} finds the keyword ${keywordIn(word)?.text} in it`,
    fix:
      name === undefined || changes.length > MOST_RENAMED
        ? undefined
        : { title: `Rename ${word.text} to ${name}`, changes },
  };
}

/** Each word that is tried costs a parse of the line. */
const MOST_TRIED = 20;

/** The word that lets the line parse further if it is a name. */
function culpritIn(line: Line, { dialect }: Program): Word | undefined {
  const statement = line.statements.find(({ fault }) => fault);
  const fault = statement?.fault;
  if (!fault || dialect.checksOnEntry) return undefined;
  const nearest = candidates(line).filter((word) => overlap(word, statement) && word.from <= fault.to);
  return nearest.slice(-MOST_TRIED).find((word) => {
    const name = `Q${suffixOf(word)}`.padEnd(word.text.length);
    const renamed = line.text.replace(new RegExp(word.text.replace("$", "\\$"), "gi"), name);
    const next = parseLine(renamed, dialect).faults[0];
    return next === undefined || next.from > Math.max(fault.to, word.to) + 1;
  });
}

export const hiddenKeywordInFault: Diagnosis = (line, program) => {
  const word = culpritIn(line, program);
  return word && report(word, program);
};

/** `PRINT SCORE` parses, as `SC OR E`, and `REMAINDER=5` as a remark. */
export const hiddenKeywordThatParses: Rule = function* (program) {
  if (program.dialect.checksOnEntry) return;
  const isSet = ({ text }: Token): boolean => Boolean(program.variables.get(text.slice(0, 2))?.sets.length);
  const { warning } = reporters(RULE);
  const reported = new Set<string>();
  for (const line of program.lines.values()) {
    if (line.faults.length > 0) continue;
    for (const word of wordsOf(line)) {
      const [left, operator, right, ...more] = word.tokens;
      const isSplit = left?.kind === "name" && right?.kind === "name" && /^(?:OR|AND)$/.test(operator?.text ?? "");
      if (isSplit && more.length === 0 && !reported.has(word.text) && !(isSet(left) && isSet(right))) {
        reported.add(word.text);
        const { span, message, fix } = report(word, program);
        yield warning(line, span, `${message}, and reads ${left.text} ${operator?.text} ${right.text}`, fix);
      }
    }
    const [keyword, remark] = line.tokens.slice(-2);
    const rest = remark?.kind === "remark" && remark.from === keyword?.to && /^(\w+[$%]?) *=/.exec(remark.text)?.[1];
    if (!rest || !keyword) continue;
    const span = { from: keyword.from, to: keyword.to + rest.length };
    yield warning(line, span, `REM${rest} cannot be a name: it starts with REM, so the rest of the line is a remark`);
  }
};
