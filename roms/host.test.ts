/** What the host must know of each ROM. A failure says what to add; docs/extending.md has the steps. */
import { describe, expect, test } from "vitest";
import { DIALECTS, dialectOf, parseLine } from "../src/listing/dialects/index.ts";
import { MACHINES } from "../src/machines/catalogue.ts";
import { OFFERS } from "../src/machines/on-demand.ts";
import { atPrompt, runListing } from "../src/testing/basic.ts";
import { outline } from "../src/tools/rom-outline.ts";
import { machineNames, sourcesOf } from "../src/tools/rom-sources.ts";

const ROW = /^ +row \w+, *[^,]+, +"([A-Z][^"]*)", +(\w+)/gm;
const ARGUMENTS = ["", "(1)", '("A")', "(1,1)", '("A",1)', " A(1)"];

function keywordsOf(machine: string): { spelling: string; role: string }[] {
  const constants = outline(`machines/${machine}/machine.inc`);
  const chosen = /^\.define KEYWORDS "(.*)"/m.exec(constants.text)?.slice(1) ?? [];
  const files = new Set([constants.file, ...chosen, ...sourcesOf(machine)]);
  const { aliases } = dialectOf(machine).lexicon;
  const keywords = [];
  for (const file of files) {
    const { text, includes } = outline(file);
    for (const included of includes) files.add(included);
    for (const [, written = "", role = ""] of text.matchAll(ROW)) {
      const spelling = written.replace(" ", "");
      keywords.push({ spelling: aliases.get(spelling) ?? spelling, role });
    }
  }
  return keywords;
}

test.each([
  ["MACHINES in src/machines/catalogue.ts", MACHINES.map(({ name }) => name)],
  ["OFFERS in src/machines/on-demand.ts", OFFERS.map(({ name }) => name)],
  ["DIALECTS in src/listing/dialects/index.ts", DIALECTS.map(({ machine }) => machine)],
])("each folder of roms/machines has a line in %s", (_, names) => {
  expect(names.toSorted()).toEqual(machineNames());
});

describe.each(DIALECTS)("the checker's dialect for $machine, in src/listing/dialects", (dialect) => {
  const keywords = keywordsOf(dialect.machine);
  const spellings = (wanted: RegExp) => keywords.filter(({ role }) => wanted.test(role)).map((row) => row.spelling);

  test("has the ROM's keywords and no others", () => {
    const [ours, roms] = [dialect.lexicon.keywords, spellings(/./)];
    const [add, remove] = [roms.filter((word) => !ours.includes(word)), ours.filter((word) => !roms.includes(word))];
    expect({ add, remove }, "Change the lexicon's keywords").toEqual({ add: [], remove: [] });
  });

  test("has a form for each statement", () => {
    // The checker reads it as a part of IF.
    const parts = ["ELSE"];
    const lacking = spellings(/statement/).filter((word) => !dialect.grammar.statements[word]);
    expect(
      lacking.filter((word) => !parts.includes(word)),
      "Add these to the grammar's statements",
    ).toEqual([]);
  });

  test("knows the arguments of each function", () => {
    const isTaken = (call: string) =>
      ["A", "A$"].some((name) => parseLine(`10 LET ${name}=${call}`, dialect).faults.length === 0);
    const lacking = spellings(/primary/).filter((word) => !ARGUMENTS.some((rest) => isTaken(word + rest)));
    expect(lacking, "Add these to the grammar's FUNCTIONS").toEqual([]);
  });
});

test.each(MACHINES)("$name has as many columns as its Machine says", (machine) => {
  const { session } = runListing('10 FOR I=1 TO 99\n20 PRINT "X";\n30 NEXT I\n40 GOTO 40', { machine, maxCycles: 1e6 });
  const rows = session.screen?.text() ?? machine.characters.transcribe(session.board.printer.recent()).split("\n");
  expect(Math.max(...rows.map((row) => row.replace(/[^X]/g, "").length))).toBe(machine.columns);
});

test.each(MACHINES.filter(({ dialect }) => dialect === "microsoft"))("$name has its dialect's memory", (machine) => {
  const memory = ["", ...(machine.expansions ?? [])].map((expansion): [string, number] => {
    const free = Number(atPrompt({ machine, expansion: expansion || undefined }).enter("PRINT FRE(0)"));
    return [expansion, free & 0xffff];
  });
  expect(dialectOf(machine.name).limits.memory).toEqual(new Map(memory));
});
