import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { UnreadableError } from "../listing.ts";
import { LARGEST_CARGO } from "./envelope.ts";
import { type Link, readLink, writeLink } from "./link.ts";
import { fragmentIn } from "./mark.ts";

const RUNS = { seed: 8, numRuns: 200 };

const line = fc.record(
  {
    text: fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => !/\p{Control}/u.test(text)),
    keys: fc.array(fc.nat(255), { minLength: 1 }),
    isCommand: fc.constant(true),
  },
  { requiredKeys: ["text"] },
);
const contents: fc.Arbitrary<Link["contents"]> = fc.oneof(
  fc.array(line, { minLength: 1 }).map((lines) => ({
    kind: "listing" as const,
    lines: lines.map((each, index) => ({ ...each, fileLine: index + 1 })),
    notes: [],
  })),
  fc
    .record({ address: fc.nat(0xf000), bytes: fc.uint8Array({ minLength: 1, maxLength: 3000, size: "large" }) })
    .map((binary) => ({ kind: "binary" as const, ...binary, notes: [] })),
);
const anyLink = fc.record({
  machine: fc.constantFrom("teletype", "vic20", "zx81"),
  expansion: fc.constantFrom(undefined, "8k"),
  seed: fc.option(fc.nat(2 ** 32 - 1), { nil: undefined }),
  contents,
});

/** A fragment as docs/stored-formats.md describes it, by way of another deflate than the one under test. */
function byHand(cargo: string | Uint8Array): string {
  const data = deflateSync(cargo).toString("base64url");
  return `#run=1.${data.length}.${data}`;
}

const SAMPLE = byHand('teletype - 7 lines\n10 PRINT "HELLO, WORLD?>>>~~~"\n20 GOTO 10');

test("any program comes back from its link, which ends in a letter or a digit", () =>
  fc.assert(
    fc.asyncProperty(anyLink, async (link) => {
      const fragment = await writeLink(link);
      expect(fragment).toMatch(/^#run=1\.\d+\.[\w-]*[a-z\d]$/i);
      expect(await readLink(fragment)).toEqual(link);
    }),
    RUNS,
  ));

test("a changed link opens the same program or is refused, and does nothing else", () =>
  fc.assert(
    fc.asyncProperty(anyLink, fc.nat(), fc.nat(4), fc.string({ maxLength: 3 }), async (link, where, cut, added) => {
      const fragment = await writeLink(link);
      const at = where % fragment.length;
      const outcome = await readLink(fragment.slice(0, at) + added + fragment.slice(at + cut)).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(UnreadableError);
      else expect(outcome).toEqual(link);
    }),
    RUNS,
  ));

test("any cargo in a sound envelope is refused, or gives lines with no control character", () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom("", "c64 - - prg\n", "zx81 - 1 lines\n"), fc.uint8Array(), async (head, body) => {
      const outcome = await readLink(byHand(Buffer.concat([Buffer.from(head), body]))).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(UnreadableError);
      else for (const { text } of outcome.contents.lines ?? []) expect(text).not.toMatch(/\p{Control}/u);
    }),
    RUNS,
  ));

test("a link that is cut anywhere says so", async () => {
  for (let length = "#run=".length; length < SAMPLE.length; length++) {
    await expect(readLink(SAMPLE.slice(0, length))).rejects.toThrow("cut short");
  }
  await expect(readLink(`${SAMPLE.slice(0, 30)}…`)).rejects.toThrow(/: 20 of its \d+ characters came/);
});

test.each([
  ["a full stop and a bracket", `${SAMPLE}).`],
  ["Markdown's emphasis", `${SAMPLE}_**`],
  ["a tracker", `${SAMPLE}?utm_source=chat`],
  ["percent-encoding", `#${encodeURIComponent(SAMPLE.slice(1)).replaceAll(".", "%2E")}`],
  ["percent-encoding twice", encodeURIComponent(encodeURIComponent(SAMPLE))],
  ["quoted, wrapped mail", `${SAMPLE.slice(0, 30)}\r\n> ${SAMPLE.slice(30, 50)}%20${SAMPLE.slice(50)}`],
  ["a zero-width space", `${SAMPLE.slice(0, 30)}%E2%80%8B${SAMPLE.slice(30)}`],
])("%s is forgiven", async (_, fragment) => {
  expect(await readLink(fragment)).toEqual(await readLink(SAMPLE));
});

test.each([
  ["in small letters", SAMPLE.toLowerCase(), "damaged"],
  ["of a later version", "#run=2.whatever", "later version"],
  ["with an escape in a line", byHand("teletype - 1 lines\n10 REM \x1b[2J"), "damaged"],
  ["with too large a seed", byHand("teletype - 4294967296 lines\n10 END"), "damaged"],
  ["that runs past the end of memory", byHand(Buffer.from("c64 - 1 prg\n\xff\xffAB", "latin1")), "damaged"],
])("a link %s is refused", async (_, fragment, cause) => {
  await expect(readLink(fragment)).rejects.toThrow(cause);
});

test("a bomb is refused at the limit, before its damaged end is reached", async () => {
  const bomb = byHand(new Uint8Array(64 * LARGEST_CARGO));
  await expect(readLink(`${bomb.slice(0, -8)}AAAAAAAA`)).rejects.toThrow("more than 1 MB");
});

test.each([
  [`https://example.org/typein/${SAMPLE}\n`, SAMPLE],
  [`Try this: <http://localhost:5173/?embed${SAMPLE}>`, SAMPLE],
  [`10 REM https://example.org/${SAMPLE}`, undefined],
  [`PRINT "https://example.org/${SAMPLE}"`, undefined],
  [`My game\n10 END\nhttps://example.org/${SAMPLE}`, undefined],
  ["https://example.org/#running", undefined],
])("pasted text is told to be a link or not: %j", (text, fragment) => {
  expect(fragmentIn(text)?.slice(0, SAMPLE.length)).toBe(fragment);
});
