import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listed, open } from "../testing/files.ts";
import { NoListingError, UnreadableError } from "./index.ts";

const PAGE = ["My game", "", "10 PRINT “A”;", "20 IF A THEN", "10", "30 END", "40 sheep were lost."].join("\n");

test("every line of the text is accounted for", () => {
  expect(open(PAGE).account.map(({ outcome, text, reasons }) => [outcome, text, ...reasons])).toEqual([
    ["leftOut", "", "it has no line number"],
    ["blank", ""],
    ["changed", '10 PRINT "A";', "curly quotes made straight"],
    ["changed", "20 IF A THEN 10", "the rest of it joined on from below"],
    ["changed", "", "joined to line 20, as the rest of a wrapped line"],
    ["kept", "30 END"],
    ["leftOut", "", "it reads as English, not BASIC"],
  ]);
});

test("a character that the machine lacks is a change", () => {
  expect(open('10 PRINT "€"').account).toMatchObject([
    { outcome: "changed", reasons: [expect.stringContaining("no key for €")] },
  ]);
});

describe("the notes", () => {
  const notesOn = (page: string) => open(page).notes.map(({ fileLine, message }) => `${fileLine}: ${message}`);

  test("have one entry for a run of prose, and one for a kind of change", () => {
    expect(notesOn("Dear Jo,\n\nhere it is.\n10 A$=“”\n20 B$=“”\n30 C$=“”")).toEqual([
      "1: left out, as it has no line number: Dear Jo, (and 1 more line)",
      "4: curly quotes made straight (and 2 more lines)",
    ]);
  });

  test("sum up a long article, but not what may be code", () => {
    const article = [10, 20, 30, 40].map((number) => `Some words.\nMore words.\n${number} A=1`).join("\n");
    expect(notesOn(`${article}\nPRINT "LOST"`)).toEqual([
      "0: 8 lines of other text are left out, in 4 places",
      '13: left out, as it has no line number: PRINT "LOST"',
    ]);
  });
});

describe("the user can", () => {
  test.each([
    ["leave a line out", PAGE, { 3: "leaveOut" }, ["20 IF A THEN 10", "30 END"]],
    ["keep a line", "10 END\n\n40 sheep were lost.", { 3: "keep" }, ["10 END", "40 sheep were lost."]],
    ["part two rows", "20 IF A THEN\n10", { 2: "keep" }, ["20 IF A THEN", "10"]],
    ["join two rows", "10 PRINT A\n20 B=2", { 2: "join" }, ["10 PRINT A 20 B=2"]],
    ["join across a blank row", "10 PRINT A;\n\nB", { 3: "join" }, ["10 PRINT A;B"]],
    ["have a line as it stood", '<pre>\n10 PRINT "<b>&lt;"', { 2: "verbatim" }, ['10 PRINT "<b>&lt;"']],
    ["have a program where we saw none", "10 GREEN BOTTLES", { 1: "keep" }, ["10 GREEN BOTTLES"]],
  ] as const)("%s", (_, page, rulings, lines) => expect(listed(open(page, { rulings }))).toEqual(lines));

  test("see why nothing was found", () => {
    const account = [expect.objectContaining({ outcome: "leftOut", reasons: ["it reads as English, not BASIC"] })];
    expect(() => open("10 GREEN BOTTLES")).toThrow(expect.objectContaining({ account }));
  });
});

test("any jumble, with any rulings, is refused or accounted for line by line", () => {
  const pieces = [
    ...["\n", "\n", "\n10 ", "\n20 PRINT ", "\n> ", "\n   ", "\n1\n2\n3", "\n```", "\n0300: A9 00", "\n;", "\n#"],
    ...['"', "“", ":", ",", "=", "=3D", "\\", "<br>", "<!--", "&lt;", "&#0;", "&#13;", "[code]", "{clr}", "â€", "\t"],
    ...[" 30 END", "REM", "DATA 1", " THEN", "the old ferry", ":rem 12", "  AB", "POKE 36879,8", "RND", "\x1b"],
  ];
  const piece = fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 9 }, fc.string({ unit: "grapheme" }));
  const text = fc
    .array(piece, { maxLength: 40, size: "max" })
    .map((parts) => parts.join("").replace(/[\u2028\u2029]/g, ""));
  const ruling = fc.constantFrom("keep", "verbatim", "join", "leaveOut");
  const rulings = fc.dictionary(fc.nat(8).map(String), ruling, { maxKeys: 2 });
  let accepted = 0;
  const property = fc.property(text, rulings, (page, rulings) => {
    let program: ReturnType<typeof open>;
    try {
      program = open(page, { rulings });
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      if (error instanceof NoListingError) expect(error.account.map(({ source }) => source).join("\n")).toBe(page);
      return;
    }
    accepted++;
    const { account, notes, reason } = program;
    expect(account.map(({ source }) => source).join("\n")).toBe(page);
    for (const { outcome, source, text, reasons } of account) {
      expect(reasons.length > 0).toBe(outcome === "changed" || outcome === "leftOut");
      if (outcome === "kept") expect(text.trim()).toBe(source.trim());
      if (outcome === "blank") expect(source).not.toMatch(/[!-~]/);
    }
    for (const { fileLine } of program.kind === "listing" ? program.lines : []) {
      expect(["kept", "changed"]).toContain(account[fileLine - 1]?.outcome);
    }
    for (const message of [reason, ...notes.map((note) => note.message)]) expect(message).not.toMatch(/\p{Control}/u);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(accepted).toBeGreaterThan(100);
});
