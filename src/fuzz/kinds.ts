/** The kinds of case. */
import { readdirSync, readFileSync } from "node:fs";
import { seal, unseal } from "../listing/link/envelope.ts";
import { writeLink } from "../listing/link/link.ts";
import { open, prgOf } from "../testing/files.ts";
import { fileOf } from "./files.ts";
import { damagedBytes, damagedLine } from "./mutations.ts";
import type { Step } from "./steps.ts";
import type { Writer } from "./writing.ts";

const LISTINGS = ["public/programs/", "bench/programs/"].flatMap((folder) => {
  const url = new URL(`../../${folder}`, import.meta.url);
  return readdirSync(url)
    .sort()
    .map((name) => {
      const text = readFileSync(new URL(name, url), "utf8");
      return { machine: open(text).machine.name, lines: text.split("\n").filter((line) => /^\d/.test(line)) };
    });
});

const statements = ({ dice }: Writer, most: number): string[] => dice.some(1, most, () => "{statement}");

function keys(writer: Writer): Step[] {
  const { dice, target } = writer;
  const keysOf = (text: string) => [...text].flatMap((each) => target.machine.characters.keyFor(each) ?? []);
  const stroke = dice.pick([
    () => [dice.below(256)],
    () => dice.pick([() => [dice.pick(target.editingKeys)], () => keysOf(writer.word()), () => [dice.below(256)]])(),
    () => (dice.oneIn(2) ? [dice.pick(target.editingKeys)] : keysOf(dice.pick(["\n", "1", '"', "RUN\n", "A", " "]))),
  ]);
  const burst = (): Step[] => {
    const held = dice.oneIn(8) ? new Array(dice.size(300)).fill(stroke()).flat() : [];
    const all = [...dice.some(1, 12, stroke).flat(), ...held, ...keysOf(dice.oneIn(2) ? "\n" : "")];
    return dice.oneIn(4) ? [{ keys: all, cycles: dice.size(50_000) }, { press: "break" }] : [{ keys: all }];
  };
  const start = dice.pick([
    "1 INPUT A$|2 GOTO 1",
    "1 INPUT A|2 GOTO 1",
    "1 {statement}|2 {statement}",
    "1 PRINT {items}",
  ]);
  const lines = dice.oneIn(3)
    ? []
    : [...start.split("|").flatMap((each) => writer.lines(each)), dice.pick(["RUN", "LIST"])];
  return [...lines.map((paste) => ({ paste })), ...dice.some(1, 5, burst).flat()];
}

function soup(writer: Writer): Step[] {
  const { dice } = writer;
  const raw = () => dice.some(1, dice.size(30), () => writer.word()).join(dice.pick(["", " "]));
  const nearly = () => damagedLine(dice.pick(writer.lines("{statement}")), writer);
  const line = () => `${dice.oneIn(2) ? dice.pick([30, 40, 50, 900]) : ""} ${dice.oneIn(2) ? raw() : nearly()}`;
  return [...dice.some(1, 6, line), "RUN"].flatMap((text) => writer.command(text.trim()));
}

/** One in so many is long enough to fill the cache of translated code. */
const LONG_ONE_IN = 300;

function programs(writer: Writer): Step[] {
  const { dice } = writer;
  if (dice.oneIn(LONG_ONE_IN)) {
    const filler = () => (dice.oneIn(30) ? "{statement}" : "LET A=B*1.5+C*A/9-B*2.5+C/3.5+B*C-V(1)+V(2)*V(3)");
    const lines = writer.program(["FOR J=1 TO 3", ...dice.some(150, 300, filler), "NEXT J"]);
    return [{ store: lines }, { paste: "RUN", cycles: 20_000_000 }, { press: "break" }, ...writer.sitting(3)];
  }
  const lines = writer.program(statements(writer, 5));
  const check: Step[] = dice.oneIn(6) ? [{ press: dice.pick(["list", "reset"] as const) }] : [];
  const pace: Step[] = dice.oneIn(10) ? [{ press: "pace" }] : [];
  return [{ store: lines }, ...check, ...pace, ...writer.sitting(6), ...check];
}

function listings(writer: Writer): Step[] {
  const { dice, target } = writer;
  const own = LISTINGS.filter(({ machine }) => machine === target.machine.name);
  const { lines } = dice.pick(own.length > 0 && dice.oneIn(2) ? own : LISTINGS);
  const start = dice.oneIn(2) ? 0 : dice.below(lines.length);
  const kept = dice.oneIn(50) ? lines : lines.slice(start, start + dice.size(30));
  const damaged = kept.map((line) => (dice.below(kept.length) < 3 ? damagedLine(line, writer) : line));
  const answers = dice.some(0, 4, () => ({ type: writer.lines("{answer}").join() }));
  return [{ store: damaged }, { press: "list" }, { paste: "RUN" }, ...answers, ...writer.sitting(1), { press: "list" }];
}

function files(writer: Writer): Step[] {
  const { dice, target } = writer;
  const { name, file } = fileOf(writer.program(statements(writer, 3)), target.machine.name, dice);
  return [{ name, file: damagedBytes(file, dice) }, { press: "list" }, ...writer.sitting(2), { press: "list" }];
}

/** Damage on the way is to the link's text. A forger's is to what it carries, under a checksum that fits. */
async function links(writer: Writer): Promise<Step[]> {
  const { dice, target } = writer;
  const { name: machine, programFile } = target.machine;
  const text = writer.program(statements(writer, 2)).join("\n");
  const contents = open(programFile && dice.oneIn(2) ? prgOf(text, machine) : text, { machine });
  const sound = await writeLink({ machine, expansion: target.expansion, seed: 1, contents });
  if (dice.oneIn(2)) return [{ link: Buffer.from(damagedBytes(Buffer.from(sound), dice)).toString("latin1"), sound }];
  const link = await seal(damagedBytes(await unseal(sound), dice));
  return [{ link }, { press: "list" }, ...writer.sitting(1), { press: "list" }];
}

function wrecks(writer: Writer): Step[] {
  const { dice } = writer;
  const lines = writer.program(dice.some(1, 4, () => dice.pick(["{unsafe}", "{unsafe}", "{statement}"])));
  const harm = dice.some(1, 3, () => writer.lines(dice.pick(["RUN", "{unsafe}", "GOTO @", "LIST"]))).flat();
  return [
    { store: lines },
    { press: "list" },
    ...["RUN", ...harm].flatMap((line) => writer.command(line)),
    { press: "reset" },
  ];
}

/** Each with its share of a run. */
export const KINDS = {
  keys: { write: keys, share: 38 },
  soup: { write: soup, share: 40 },
  programs: { write: programs, share: 15 },
  listings: { write: listings, share: 3 },
  files: { write: files, share: 1 },
  links: { write: links, share: 1 },
  wrecks: { write: wrecks, share: 2 },
} as const;

export type Kind = keyof typeof KINDS;
