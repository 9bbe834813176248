/** A variable that is read but never set, which is how many slips show. */
import { asDigits, nearWords } from "../look-alikes.ts";
import { type Program, perProgram, type Use } from "../program.ts";
import { type Report, type Rule, replacing, reporters, textAt } from "../rule.ts";

const setNames = perProgram(({ variables }) => {
  const sets = [...variables.values()].flatMap((uses) => uses.sets);
  return new Set(sets.map(({ variable: { name, parts } }) => name.text + (parts.length > 0 ? "(" : "")));
});

/** The names that are set, the keywords and the number which look like this name. */
function likelyMeanings({ step, variable }: Use, program: Program): string[] {
  const written = textAt(step.line, variable.name);
  const bracket = variable.parts.length > 0 ? "(" : "";
  const { keywords } = program.dialect.lexicon;
  const isKnown = (word: string): boolean =>
    setNames(program).has(word + bracket) || keywords.includes(word) || keywords.includes(`${word}(`);
  // A lone S, B or I$ is far more often a variable than a 5, an 8 or a 15.
  const number = bracket || /^[SB]$|^\D\$$/i.test(written) ? undefined : asDigits(written);
  const known = nearWords(written).filter((word) => isKnown(word.toUpperCase()));
  return number && (known.length === 0 || written.length === 1) ? [number, ...known] : known;
}

export function unsetReport(use: Use, program: Program): Report {
  const { step, variable } = use;
  const { name, identity, type } = variable;
  const meanings = likelyMeanings(use, program);
  const [meant, other] = meanings;
  const fix = meant && !other ? replacing(step.line, name, meant) : undefined;
  const guess = meant ? `. It looks like ${meanings.join(" or ")}` : "";
  if (identity.startsWith("FN ")) {
    return reporters("unset-variable").error(step.line, name, `FN ${name.text} has no DEF${guess}`, fix);
  }
  const value = type === "number" ? "it is always 0" : "it is always empty";
  const effect = program.dialect.needsVariablesSet ? "the run stops here" : value;
  const subject = identity.endsWith("(") ? `the array ${name.text}` : name.text;
  return reporters("unset-variable").warning(
    step.line,
    name,
    `${subject} is read but never set, so ${effect}${guess}`,
    fix,
  );
}

export function isNeverSet(identity: string, { variables, dialect }: Program): boolean {
  const { sets = [], dimensions = [] } = variables.get(identity) ?? {};
  return sets.length + dimensions.length === 0 && !dialect.ownVariables.includes(identity);
}

/** These want an argument, and make nothing of it. */
const DUMMY = /(?:RND|FRE|POS) *\( *$/i;

export const unsetVariable: Rule = function* (program) {
  for (const [identity, { reads }] of program.variables) {
    if (!isNeverSet(identity, program)) continue;
    const read = reads.find(({ step, variable }) => {
      const isDummy = DUMMY.test(step.line.text.slice(Math.max(variable.from - 8, 0), variable.from));
      return step.keyword !== "NEXT" && !isDummy && !program.doubtfulNames.has(variable.name.text);
    });
    if (read) yield unsetReport(read, program);
  }
};
