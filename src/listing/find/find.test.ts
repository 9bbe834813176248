import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { open } from "../../testing/files.ts";
import { NoListingError } from "../index.ts";

const SEEDED = { seed: 1, numRuns: 60 };

function linesIn(page: string): string[] {
  const program = open(page, { machine: "teletype" });
  return program.kind === "listing" ? program.lines.map(({ text }) => text) : [];
}

const LINES = [
  "10 REM FERRY",
  '20 INPUT "HOW MANY SHEEP WILL YOU TAKE ACROSS THE RIVER TODAY";S',
  '30 IF S<1 OR S>12 THEN PRINT "ONE TO A DOZEN, PLEASE":GOTO 20',
  '40 FOR I=1 TO S:READ W:T=T+W*2-1:NEXT I:PRINT "THEY WEIGH";T',
  "50 DATA 31,28,44,39,52,27,33,48,29,41,36,45,38,30,47,26,35,42",
  "60 END",
];

const each = (change: (line: string, index: number) => string): string => LINES.map(change).join("\n");
const escaped = (line: string): string =>
  line.replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
const curled = (line: string): string => line.replace(/"([^"]*)"/g, "“$1”").replace("-", "–");
const cut = (line: string, width: number): string[] => line.match(new RegExp(`.{1,${width}}`, "g")) ?? [];
const wrapped = (line: string, width: number): string[] =>
  line.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [];
const withoutSpaces = (lines: string[]): string[] => lines.map((line) => line.replaceAll(" ", ""));

describe("a listing comes out of", () => {
  test.each([
    ["an article", `Ferry\n3 May 1984\n\n${each((line) => `${line}\n\nThen, as you see, we go on.\n`)}\n12 replies`],
    ["a word processor", each(curled)],
    [
      "UTF-8 that was read as Windows-1252",
      each(curled).replaceAll("“", "â€œ").replaceAll("”", "â€").replace("–", "â€“"),
    ],
    [
      "a web page",
      `<html><script>\n20 * 3\n</script><p class="a">Go:</p><pre>${each(escaped)}</pre><!--\n60 STOP\n-->`,
    ],
    ["a page that was escaped twice", each((line) => escaped(line).replaceAll("&", "&amp;"))],
    ["a page that was never escaped", `<p>${LINES.join("<br>")}</p>`],
    ["a table of code", each((line, index) => `<tr><td>${index + 1}</td><td>${escaped(line)}</td></tr>`)],
    ["a fence with the wrong label", `\`\`\`python\n${each(String)}\n\`\`\`\n\`\`\`fortran\n10 X=1\nEND\nEND\n\`\`\``],
    ["backquotes", each((line) => `\`${line}\``)],
    ["Markdown's escapes", each((line) => line.replace(/[*<>]/g, "\\$&"))],
    ["a chat message", `try this \`\`\`${each(String)}\`\`\` ok?`],
    ["a forum's tags", `[quote=Jo][code]${each(String)}[/code][/quote]`],
    ["a reply to a reply", each((line) => `>> ${line}`)],
    ["a mail's source", each((line) => cut(line, 30).join("\0").replaceAll("=", "=3D").replaceAll("\0", "=\n"))],
    ["a viewer's gutter", each((line, index) => `${index + 7}: ${line}`)],
    ["a gutter that came first", `${each((_, index) => `${index + 8}`)}\n${each(String)}`],
    ["a list with bullets", each((line) => `- ${line}`)],
    ["a numbered list", each((line) => line.replace(" ", ". "))],
    ["one paragraph", LINES.join(" ")],
    ["a page with an earlier version", `10 REM FERRY\n15 STOP\n20 END\n\nNow in full:\n\n${each(String)}`],
  ])("%s", (_, page) => expect(linesIn(page)).toEqual(LINES));

  test.each([22, 32, 40])("a screen of %i columns", (width) => {
    const rows = LINES.flatMap((line) => cut(line, width)).map((row) => row.trimEnd());
    expect(linesIn(`LIST\n${rows.join("\n")}\nREADY.`)).toEqual(LINES);
  });

  test.each(["", "    "])("a column of any width, with an indent of %j", (indent) => {
    for (let width = 24; width < 64; width++) {
      const found = linesIn(each((line) => wrapped(line, width).join(`\n${indent}`)));
      expect(withoutSpaces(found), `${width}`).toEqual(withoutSpaces(LINES));
      expect(found[1], `${width}`).toBe(LINES[1]);
    }
  });

  test("a page with a table of proofreader's codes", () => {
    const lines = [
      { text: "10 A=1", checksum: "FJ" },
      { text: "20 END", checksum: "AB" },
    ];
    expect(open("10 A=1\n20 END\n\n10 FJ\n20 AB")).toMatchObject({ lines, notes: [] });
  });

  test("two columns side by side", () => {
    const page = '10 PRINT "A"      30 PRINT "C"\n20 GOTO 40        40 END';
    expect(linesIn(page).sort()).toEqual(['10 PRINT "A"', "20 GOTO 40", '30 PRINT "C"', "40 END"]);
  });

  test("one wrapping inside another", () => {
    const wrappings = [
      (rows: string[]) => rows.map(curled),
      (rows: string[]) => ["```", ...rows, "```"],
      (rows: string[]) => ["I typed 3 pages of this in 1984.", "", ...rows, "", "20 years on, it still works."],
      (rows: string[]) => rows.map((row, index) => `${index + 1}\t${row}`),
      (rows: string[]) => rows.map((row) => `> ${row}`),
      (rows: string[]) => rows.map((row) => `${escaped(row)}<br>`),
    ];
    const property = fc.property(fc.subarray(wrappings), (chosen) => {
      expect(linesIn(chosen.reduce((rows, wrap) => wrap(rows), LINES).join("\n"))).toEqual(LINES);
    });
    fc.assert(property, SEEDED);
  });
});

test.each([
  ["tags and entities in strings", '10 PRINT "<PRE>R&amp;D</PRE>"\n20 REM <br>\n30 IF A<B THEN C=B>A'],
  ["lines numbered in ones", "1 A=1\n2 B=2\n3 PRINT A"],
  ["a remark about other lines", "10 REM SEE 200 FOR SCORES AND 300 PRINTS THEM\n20 END"],
  ["a line of words that is jumped over", "10 GOTO 30\n20 WRITTEN BY THE SIXTH FORM\n30 END"],
  ["slips", '10 PRONT "A"\n20 A=(1\n30 GOSUB 1O0\n40 NEXT'],
  ["words with capitals", '10 Print "A"\n20 Gosub 40\n30 End\n40 Return'],
  ["a small l among capitals", "10 A=1\n50 PRlNT\n60 lNPUT W\n70 PRINT A"],
  ["a faulty line alone", "10 WHILE A<3"],
  ["a deletion", "10 A=1\n20 A=2\n10"],
  ["strings left open", '10 PRINT "A\n20 PRINT "B\n30 A$="C'],
  ["empty statements", "10 FOR I=1 TO 2:\n20 :\n30 : PRINT I\n40 NEXT"],
  ["lines of the width of a screen", "10 PRINT 1111111111111\n20 PRINT 2222222222222\n5 A=1"],
  ["a variable that looks like a checksum", "10 PRINT AB\n20 PRINT CD"],
])("a listing with %s is left as it is", (_, listing) => expect(linesIn(listing)).toEqual(listing.split("\n")));

test.each([
  ["a sample run", "10 PRINT A\nRUN\n5 SHEEP DROWNED\n1 2 3\n12"],
  ["a title", "3 Blind Mice\n10 PRINT A"],
  ["a sentence that is also a remark", "10 PRINT A\n\nYou start with\n10 remaining lives"],
  ["a caption", "10 PRINT A\nFigure one\n\n45 people like this."],
  ["a date and a time", "1984-05-03\n10:30 PM\n10 PRINT A"],
  [
    "comments under it",
    "10 PRINT A\n\nJo\n3 years ago\nIt still works\nAl\n4 years ago\n5 people like this\n6 more replies",
  ],
  ["steps for running it", '1. LOAD "FERRY"\n2. RUN\n\n10 PRINT A'],
])("%s is no part of the listing", (_, page) => expect(linesIn(page)).toEqual(["10 PRINT A"]));

test.each([
  "10 Set up the boat.\n20 Ask how many sheep.\n30 If too many, go to line 20\n40 Return",
  "10 Clear the screen\n20 Read in the map\n30 Write a greeting\n40 Wait for a key\n50 Go to line 10\n60 END",
  "10 GREEN BOTTLES\n20 QUESTIONS",
])("%j is refused as English", (page) => {
  expect(() => linesIn(page)).toThrow(NoListingError);
  expect(() => linesIn(page)).toThrow("Its numbered lines read as English, not BASIC.");
});

test("more numbered lines than any machine could hold are refused", () => {
  expect(() => linesIn("10 END\n".repeat(100_001))).toThrow("over 100,000 numbered lines");
  const long = `10 REM ${"X".repeat(200)}`;
  expect(() => linesIn(`${long}\n`.repeat(11_000))).toThrow("over 2 MB of numbered lines");
  expect(() => linesIn(`<p>${long}</p>\n`.repeat(11_000))).toThrow("over 2 MB of numbered lines");
});
