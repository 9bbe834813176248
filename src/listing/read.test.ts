import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ascii } from "../machines/ascii.ts";
import { LARGEST_INPUT, parseListing, UnreadableError } from "./index.ts";
import { textOf } from "./read.ts";

const SEEDED = { seed: 1, numRuns: 200 };

const read = (bytes) => parseListing(textOf(Buffer.from(bytes)), ascii);
const textsOf = ({ lines }) => lines.map(({ text }) => text);

const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16LE with a mark": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
  "UTF-16BE with a mark": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

describe("a file as people save it", () => {
  const line = fc.tuple(fc.nat(63999), fc.string()).map(([number, text]) => `${number} REM${text}`);
  const habits = fc.record({
    encoding: fc.constantFrom(...Object.keys(ENCODERS)),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r", "\r\r\n", "\n\n", "\n \t\n", "\r\n\0\0", "\n\f", "\u2028"),
    indent: fc.constantFrom("", "  ", "\t", "\u00a0"),
    tail: fc.constantFrom("", "\n", "\x1a", "\r\n\x1a\x1a\x1a", "\0".repeat(100)),
  });

  test("reads like a clean one", () => {
    const property = fc.property(fc.array(line, { minLength: 1 }), habits, (lines, habit) => {
      const text = lines.map((each) => habit.indent + each).join(habit.lineEnd) + habit.tail;
      const listing = read(ENCODERS[habit.encoding](text));
      expect(textsOf(listing)).toEqual(lines);
      expect(listing.notes).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  test("may be in Windows-1252", () => {
    const listing = read(Buffer.from("10\xa0PRINT \x93IT\x92S\x85\x94;5\x963", "latin1"));
    expect(listing).toEqual({ lines: [{ fileLine: 1, text: `10 PRINT "IT'S...";5-3` }], notes: [] });
  });

  test("keeps its trailing spaces, which DATA can see", () => {
    expect(textsOf(read("10 DATA A  \n"))).toEqual(["10 DATA A  "]);
  });

  test("may have a long leader of NULs", () => {
    expect(textsOf(read(`${"\0".repeat(5000)}10 END`))).toEqual(["10 END"]);
  });
});

describe("notes", () => {
  test("an unnumbered line is left out, and named", () => {
    expect(read("MY GAME\r\n\r\n10 END\r\nRUN\r\n")).toEqual({
      lines: [{ fileLine: 3, text: "10 END" }],
      notes: [
        { fileLine: 1, message: "left out, as it has no line number: MY GAME" },
        { fileLine: 4, message: "left out, as it has no line number: RUN" },
      ],
    });
  });

  test("a character that the machine lacks is named with its line", () => {
    expect(read('10 REM\n20 PRINT "£5"').notes).toEqual([
      { fileLine: 2, message: "in line 20, the machine has no key for £ (U+00A3), typed as ?" },
    ]);
  });

  test("stale text after Ctrl-Z does not replace a line", () => {
    expect(read("10 END\r\n\x1a\r\n10 PRI")).toEqual({
      lines: [{ fileLine: 1, text: "10 END" }],
      notes: [{ fileLine: 2, message: "the text after the end-of-file mark (Ctrl-Z) is left out" }],
    });
  });
});

describe("refusals", () => {
  const tokenised = "\x01\x08\x0d\x08\x0a\x00\x99\x22HI\x22\x00\x16\x08\x14\x00\x89 10\x00\x00\x00";

  test.each([
    ["nothing", "", "It is empty."],
    ["blank lines", "\ufeff \r\n\t\r\n\x1a", "It is empty."],
    ["prose", "Dear reader,\nthere is no program.", "It has no line that starts with a line number."],
    ["a PDF", "%PDF-1.4\n1 0 obj\n", "It is a PDF document, not plain text."],
    ["rich text", "{\\rtf1\\ansi\n10 END\\par}", "It is a rich text (RTF) document, not plain text."],
    ["a tokenised program", Buffer.from(tokenised, "latin1"), "It is binary data, not text."],
    ["too many lines", "1\n".repeat(1_000_001), "It has over a million lines, too many for a listing."],
    ["too much", Buffer.alloc(LARGEST_INPUT + 1, "10 END\n"), "It is over 16 MB, too large for a listing."],
  ])("%s", (_, bytes, message) => {
    expect(() => read(bytes)).toThrow(new UnreadableError(message));
  });

  test("random bytes", () => {
    const noise = fc.noBias(fc.uint8Array({ minLength: 1000, maxLength: 2000 }));
    fc.assert(
      fc.property(noise, (bytes) => {
        expect(() => read(bytes)).toThrow(UnreadableError);
      }),
      SEEDED,
    );
  });

  test("a paste that is too large", () => {
    expect(() => parseListing("1".repeat(LARGEST_INPUT + 1), ascii)).toThrow(/over 16 MB/);
  });
});

test("any input is refused, or gives numbered lines of keys and notes that are safe to show", () => {
  const piece = fc.oneof(
    fc.constantFrom("\n10 ", "\r20", '"', "“", "”", "\x1b", "\b").map((text) => Buffer.from(text)),
    fc.string({ unit: "binary" }).map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 2 }),
  );
  let accepted = 0;
  const property = fc.property(fc.array(piece, { maxLength: 30, size: "max" }), (pieces) => {
    try {
      const { lines, notes } = read(Buffer.concat(pieces));
      for (const { text } of lines) expect(text).toMatch(/^\d[ -~]*$/);
      for (const { message } of notes) expect(message).not.toMatch(/\p{Control}/u);
      accepted++;
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
    }
  });
  fc.assert(property, SEEDED);
  expect(accepted).toBeGreaterThan(20);
});
