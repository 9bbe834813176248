/** What a person sees of an autoplay. */
import { ENDINGS, type Tally } from "../../autoplay/index.ts";
import { STDERR, writeAll } from "../stdio.ts";

const BAR_WIDTH = 40;

const count = (number: number): string => number.toLocaleString("en");

/** Cut off and not rounded, so that 100% means all. */
const percent = (part: number, whole: number): string => `${(Math.floor((10_000 * part) / whole) / 100).toFixed(2)}%`;

/** Any part at all shows. */
const bar = (part: number, whole: number): string => "#".repeat(Math.ceil((BAR_WIDTH * part) / whole));

/** One line of a terminal, on standard error, written over again and again. */
export class ProgressBar {
  private line = "";

  constructor(private readonly games: number) {
    this.show(0);
  }

  show(played: number): void {
    this.line = `[${bar(played, this.games).padEnd(BAR_WIDTH, ".")}] ${count(played)} of ${count(this.games)}`;
    writeAll(STDERR, `\r${this.line}`);
  }

  erase(): void {
    writeAll(STDERR, `\r${" ".repeat(this.line.length)}\r`);
  }
}

interface Result {
  readonly games: number;
  readonly won: number;
  readonly endings: Tally;
  readonly strategy: string;
  readonly seed: number;
}

export function histogram({ games, won, endings, strategy, seed }: Result): string {
  const nameWidth = Math.max(...ENDINGS.map((ending) => ending.length));
  const rows = ENDINGS.toReversed().map((ending) => {
    const part = endings[ending];
    const figures = `${count(part).padStart(count(games).length)} ${percent(part, games).padStart("100.00%".length)}`;
    return `  ${ending.padEnd(nameWidth)} ${figures} ${bar(part, games)}`.trimEnd();
  });
  const heading = `Won ${count(won)} of ${count(games)} (${percent(won, games)}), as ${strategy}, from seed ${seed}`;
  return `${[heading, ...rows].join("\n")}\n`;
}
