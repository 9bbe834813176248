import type { Dice } from "./dice.ts";
import { expand, wordsOf } from "./grammars/grammar.ts";
import type { Step } from "./steps.ts";
import type { Target } from "./targets.ts";

const LONGEST_RUN = 400_000;
const LONGEST_LINE = 200;
const FIRST_LINE = 30;
const SUBROUTINE = 900;

const vocabularies = new WeakMap<object, readonly string[]>();

/** Makes up lines and programs for one case. */
export class Writer {
  /** Jumps lead to this many lines, numbered in tens. */
  #lineCount = 5;

  constructor(
    readonly target: Target,
    readonly dice: Dice,
  ) {}

  /** Any keyword, name, number or sign of the dialect. */
  word(): string {
    const { grammar } = this.target;
    const words = vocabularies.get(grammar) ?? wordsOf(grammar);
    vocabularies.set(grammar, words);
    return this.dice.pick(words);
  }

  /** The lines that a piece of the grammar comes to, with no numbers. */
  lines(pattern: string): string[] {
    const { dice, target } = this;
    const lines: string[] = [];
    for (const statement of expand(pattern, target.grammar, dice).split("|")) {
      const last = lines.at(-1);
      const canJoin = last !== undefined && last.length + statement.length < LONGEST_LINE && !target.oneStatementALine;
      if (canJoin && !dice.oneIn(3)) lines[lines.length - 1] = `${last}:${statement}`;
      else lines.push(statement);
    }
    return lines.map((line) => line.replace(/@(?!0:)/g, () => `${FIRST_LINE + 10 * dice.below(this.#lineCount)}`));
  }

  /** A program that gives its variables values, goes through `body`, and has a subroutine. */
  program(body: readonly string[]): string[] {
    const { dice } = this;
    this.#lineCount = body.length;
    const opening = this.lines(dice.oneIn(6) ? "{opening}|{scarce}" : "{opening}");
    const ending = dice.oneIn(2) ? "|GOTO @" : "";
    const main = this.lines(body.join("|") + ending);
    this.#lineCount = main.length;
    const subroutine = FIRST_LINE + 10 * main.length < SUBROUTINE ? this.lines("{statement}|RETURN") : [];

    return [
      ...opening.map((text, index) => `${index + 1} ${text}`),
      ...main.map((text, index) => `${FIRST_LINE + 10 * index} ${text}`),
      ...subroutine.map((text, index) => `${SUBROUTINE + 30 + index} ${text}`),
      ...(subroutine.length > 0 ? [`${SUBROUTINE} REM`] : []),
    ];
  }

  /** Enters a line, and mostly presses Break after a while. */
  command(line: string): Step[] {
    const { dice } = this;
    const cycles = dice.oneIn(3) ? dice.size(LONGEST_RUN) : dice.between(LONGEST_RUN / 10, LONGEST_RUN / 2);
    const entry = dice.oneIn(4) ? { type: line, cycles } : { paste: line, cycles };
    return dice.oneIn(4) ? [entry] : [entry, { press: "break" }];
  }

  /** What a user does with a program: runs it, answers it, stops it, edits it and goes on. */
  sitting(most: number): Step[] {
    const commands = ["RUN", ...this.dice.some(0, most, () => this.lines("{command}")).flat()];
    return commands.flatMap((line) => this.command(line));
  }
}
