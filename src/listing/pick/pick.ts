/** Weighs what each machine finds in a listing against the lines that it cannot read. */
import { type Dialect, dialectOf, type ParsedLine, parseLine } from "../dialects/index.ts";
import { FAMILIES } from "../families.ts";
import { codeOf } from "../find/likeness.ts";
import type { Model } from "../formats.ts";
import { LONGEST_JUDGED } from "../limits.ts";
import type { ListingLine } from "../listing.ts";
import { NO_SIGN, sentenceFor } from "../placing.ts";
import { bytesNeeded, firstWithRoom, isRoomiest } from "./memory.ts";
import { type Clue, type Evidence, lineName, type Profile, WEIGHT } from "./profile.ts";

const PROFILES = FAMILIES.flatMap(({ profiles }) => profiles);

/** More than any machine's memory holds. */
const MOST_CHARACTERS = 200_000;
/** What the machine that is switched on starts with: more than all hints, and less than any sign. */
const HEAD_START = 0.95;

interface Verdict extends Model {
  /** One sentence. */
  readonly reason: string;
}

function evidenceOf(lines: readonly ListingLine[], rows: readonly ListingLine[]): Evidence {
  let characters = 0;
  const texts = lines.map(({ text }) => text.trim().slice(0, LONGEST_JUDGED).replaceAll("↑", "^"));
  const sample = texts.filter((text) => {
    characters += text.length;
    return characters <= MOST_CHARACTERS;
  });
  return {
    lines: sample.map((text) => ({
      text,
      code: codeOf(text)
        .toUpperCase()
        .replace(/^[\d ]+| /g, ""),
    })),
    rows: rows.map(({ text }) => text),
  };
}

/** One machine's view of a listing. */
class Reading {
  readonly dialect: Dialect;
  readonly clues: Clue[];
  private parsed?: ParsedLine[];

  constructor(
    readonly profile: Profile,
    private readonly evidence: Evidence,
    private readonly headStart = 0,
  ) {
    this.dialect = dialectOf(profile.machine);
    this.clues = profile.signs.flatMap((sign) => sign(evidence) ?? []).sort((a, b) => b.weight - a.weight);
  }

  get lines(): ParsedLine[] {
    this.parsed ??= this.evidence.lines.map(({ text }) => parseLine(text, this.dialect));
    return this.parsed;
  }

  /** The score if nothing stood against it, which takes no parse. */
  get promise(): number {
    return this.clues.reduce((sum, { weight }) => sum + weight, this.headStart);
  }

  get score(): number {
    const faulty = this.lines.filter((line) => this.rejects(line)).length;
    return this.promise - WEIGHT.likely * faulty - (isRoomiest(this.dialect) || this.memory.fits ? 0 : WEIGHT.sure);
  }

  rejects({ faults, statements, number = 0 }: ParsedLine): boolean {
    const isUnread = faults.length > 0 || statements.some(({ ignored }) => ignored);
    return isUnread || number > this.dialect.limits.lastLine || number < this.dialect.limits.firstLine;
  }

  get memory(): { fits: boolean; expansion?: string; bytes: number } {
    const expansions = this.profile.expansionsFor?.(this.evidence) ?? [...this.dialect.limits.memory.keys()];
    const bytes = bytesNeeded(this.lines, this.dialect);
    const roomy = firstWithRoom(bytes, this.dialect, expansions);
    return { fits: roomy !== undefined, expansion: (roomy ?? expansions.at(-1)) || undefined, bytes };
  }
}

/** What speaks for `winner` and not for `rival`, if anything. */
function edgeOver(winner: Reading, rival: Reading): string | undefined {
  const [own] = winner.clues.filter(({ clause }) => !rival.clues.some((each) => each.clause === clause));
  if (own && own.weight >= HEAD_START) return own.clause;
  const line = winner.lines.find((each, index) => !winner.rejects(each) && rival.rejects(rival.lines[index] ?? each));
  if (line) return `${lineName(line)} is BASIC there, and not on ${rival.dialect.title}`;
  return rival.memory.fits ? own?.clause : `the listing is too large for ${rival.dialect.title}`;
}

/** `rival` was the best until `winner` came. */
function groundsFor(winner: Reading, rival: Reading | undefined): string {
  const clue = winner.clues.find(({ weight }) => weight >= HEAD_START);
  return (rival && edgeOver(winner, rival)) ?? clue?.clause ?? NO_SIGN;
}

const profileOf = (machine: string): Profile =>
  PROFILES.find((each) => each.machine === machine) ?? { machine, signs: [] };

/** `lines` are the program, and `rows` the whole page. `fallback` stays unless something speaks for another. */
export function pickMachine(lines: readonly ListingLine[], rows: readonly ListingLine[], fallback: string): Verdict {
  const evidence = evidenceOf(lines, rows);
  const first = new Reading(profileOf(fallback), evidence, HEAD_START);
  let [winner, best] = [first, first.score];
  let rival: Reading | undefined;
  for (const profile of PROFILES.filter((each) => each !== first.profile)) {
    const reading = new Reading(profile, evidence);
    const score = reading.promise > best ? reading.score : best;
    if (score > best) [winner, rival, best] = [reading, winner, score];
  }
  const { expansion, bytes } = winner.memory;
  const room = expansion ? `, with ${expansion.toUpperCase()} more memory for its ${bytes} bytes or so` : "";
  const reason = sentenceFor(winner.dialect.title, groundsFor(winner, rival) + room);
  return { machine: winner.profile.machine, expansion, reason };
}

/** The expansion that a listing needs on a machine that the user chose. */
export function pickExpansion(lines: readonly ListingLine[], rows: readonly ListingLine[], machine: string) {
  return new Reading(profileOf(machine), evidenceOf(lines, rows)).memory.expansion;
}
