import fc from "fast-check";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { writeLink } from "../listing/link/link.ts";
import { OFFERS } from "../session/index.ts";
import { storedProgram } from "../session/stored.ts";
import { newBrowser } from "../testing/keeping.ts";
import { linkTo, openSharingTab } from "../testing/sharing.ts";
import { Scribe } from "./drafting/scribe.ts";

type Tab = Awaited<ReturnType<typeof openSharingTab>>;

beforeEach(newBrowser);
afterAll(newBrowser);

const stored = ({ operator: { session } }: Tab) => storedProgram(session.machine, session.snapshot());

async function receiverOf(sender: Tab): Promise<Tab> {
  const receiver = await openSharingTab();
  await receiver.follow(await sender.link());
  return receiver;
}

/** Each shows the codes of its special characters. */
const SPECIAL = [
  ["teletype", ['10 PRINT "Mixed {case} `~|";ASC("~")'], /Mixed \{case\} `~\| 126/],
  ["vic20", ['10 PRINT ASC("{CLR}");ASC("{RVS ON}");ASC("{SHIFT-S}");INT(π)'], /147 +18 +211 +3/],
  ["c64", ['10 PRINT ASC("{RED}");ASC("{$a9}");ASC("£");ASC("{F1}")'], /28 +169 +92 +133/],
  ["zx81", ['10 PRINT CODE "\\a";" ";CODE "\\::";" ";CODE "\\{136}"'], /166 128 136/],
  ["spectrum", ['10 PRINT CODE "\\b";" ";CODE "\\\':";" ";LEN "\\{20}\\{1}\\{13}"'], /145 135 3/],
  ["apple1", ['10 PRINT "A@[]";6*7', "90 END"], /A@\[\]42/],
] as const;

describe.each(SPECIAL)("on the %s", (machine, lines, printed) => {
  async function sender(): Promise<Tab> {
    const tab = await openSharingTab();
    await tab.load(lines.join("\n"), machine);
    return tab;
  }

  test("special characters survive", async () => {
    const tab = await sender();
    const receiver = await receiverOf(tab);
    expect(receiver.operator.session.machine.name).toBe(machine);
    expect(receiver.printed()).toMatch(printed);
    expect(stored(receiver)).toEqual(stored(tab));
  });

  test("they survive a typed line, which goes along", async () => {
    const tab = await sender();
    await tab.enter("20 PRINT 111*3");
    const receiver = await receiverOf(tab);
    expect(receiver.printed()).toMatch(printed);
    expect(receiver.printed()).toContain("333");
  });

  test("and an edit that is still in the pane", async () => {
    const tab = await sender();
    const scribe = new Scribe(tab.operator);
    scribe.edit(`${scribe.turnToSheet()?.text}20 PRINT 111*4`);
    const receiver = await receiverOf(tab);
    expect(receiver.printed()).toMatch(printed);
    expect(receiver.printed()).toContain("444");
  });
});

test.each([
  ["teletype", "RND(1)"],
  ["vic20", "RND(1)"],
  ["c64", "RND(1)"],
  ["apple1", "RND(30000)"],
  ["zx81", "RND"],
  ["spectrum", "RND"],
])("the %s plays the sender's game, or if asked another", async (machine, random) => {
  const numbersIn = (text: string) => text.match(/=.*=/g)?.at(-1);
  const sender = await openSharingTab({ seed: 4_000_000_123 });
  await sender.load(`10 PRINT "=";${random};"="\n20 ${machine === "apple1" ? "END" : "STOP"}`, machine);
  const game = numbersIn(await sender.enter("RUN"));
  expect(game).toMatch(/\d/);
  expect(numbersIn((await receiverOf(sender)).printed())).toBe(game);
  const other = await openSharingTab();
  await other.follow(await sender.link("newGame"));
  expect(numbersIn(other.printed())).not.toBe(game);
});

test("the seed outlasts a reload", async () => {
  const sender = await openSharingTab({ seed: 77 });
  await sender.enter("10 PRINT RND(1)");
  const reloaded = await openSharingTab({ id: sender.cabinet.keeper.currentId });
  expect(await reloaded.link()).toBe(await sender.link());
});

test("the memory expansion goes along", async () => {
  const sender = await openSharingTab();
  await sender.load("10 PRINT FRE(0)>8000", "vic20", "8k");
  expect((await receiverOf(sender)).printed()).toContain("-1");
});

test("machine code behind a .prg's BASIC goes along, also after an edit in the pane", async () => {
  const basic = [0x10, 8, 10, 0, 0x9e, ...Buffer.from("2066:"), 0x99, ...Buffer.from('"A"'), 0, 0, 0];
  const printsStar = [0xa9, 42, 0x4c, 0xd2, 0xff];
  const sender = await openSharingTab();
  await sender.load(Uint8Array.of(1, 8, ...basic, ...printsStar), "c64");
  expect((await receiverOf(sender)).printed()).toContain("*A");
  const scribe = new Scribe(sender.operator);
  scribe.edit(scribe.turnToSheet()?.text.replace('"A"', '"B"') ?? "");
  expect((await receiverOf(sender)).printed()).toContain("*B");
});

test.each(["POKE 2055,66", "NEW"])("a game that has done %s is shared as it began", async (statement) => {
  const sender = await openSharingTab();
  await sender.load(`10 PRINT"A GAME":${statement}`, "c64");
  const link = await sender.link();
  expect(await sender.enter("RUN", "LIST")).not.toContain('PRINT"A GAME"');
  expect(await sender.link()).toBe(link);
});

test("a line that is too long to type goes along", async () => {
  const sender = await openSharingTab();
  await sender.load(`10 ${"RESTORE:".repeat(60)}PRINT 6*7`, "c64");
  expect((await receiverOf(sender)).printed()).toContain("42");
});

test("a hex dump goes along, and runs", async () => {
  const sender = await openSharingTab();
  await sender.load("0300: A9 AA 20 EF FF 20 EF FF\n0308: 20 EF FF 4C 1F FF\n300R", "apple1");
  expect((await receiverOf(sender)).printed()).toContain("***");
});

test.each(OFFERS)("whatever a link gives the $title can be run, stored, edited and shared again", async ({ name }) => {
  const text = fc.tuple(fc.constantFrom("", "1 ", "99999999 ", "2 REM "), fc.string()).map((parts) => parts.join(""));
  const keys = fc.array(fc.nat(255), { minLength: 1 });
  const line = fc.record(
    { text, keys, isCommand: fc.boolean(), fileLine: fc.constant(1) },
    { requiredKeys: ["text", "fileLine"] },
  );
  const listing = fc.array(line, { minLength: 1, maxLength: 4 }).map((lines) => ({ kind: "listing" as const, lines }));
  const binary = fc.record({
    kind: fc.constant("binary" as const),
    address: fc.constantFrom(0, 2049, 4097, 65000),
    bytes: fc.uint8Array({ minLength: 1 }),
  });
  const property = fc.asyncProperty(fc.oneof(listing, binary), async (contents) => {
    const tab = await openSharingTab();
    await tab.courier.openLink(await writeLink({ machine: name, contents: { ...contents, notes: [] } }));
    await tab.enter("");
    new Scribe(tab.operator).turnToSheet();
    expect((await tab.courier.shareable()).title).not.toMatch(/\p{Control}/u);
    expect(tab.news.filter(({ kind }) => kind === "blocked")).toEqual([]);
  });
  await fc.assert(property, { seed: 8, numRuns: 8 });
});

test("an empty machine gives no link", async () => {
  const { courier } = await openSharingTab();
  expect((await courier.shareable()).parcel).toEqual({ cause: "The machine holds no program to link to." });
});

test.each([
  ["a machine that there is not", () => linkTo("pet", "10 END"), "(pet)"],
  ["memory that there is not", () => linkTo("c64", "10 END", { expansion: "8k" }), "(c64 +8k)"],
  [
    "a .prg on a ZX81",
    () => writeLink({ machine: "zx81", contents: { kind: "binary", address: 1, bytes: Uint8Array.of(1), notes: [] } }),
    "(zx81)",
  ],
])("a link to %s is refused, and leaves the machine alone", async (_, link, cause) => {
  const { courier, enter } = await openSharingTab();
  await enter("10 REM MINE");
  expect(await courier.openLink(await link())).toEqual({ kind: "unreadable", cause: expect.stringContaining(cause) });
  expect(await enter("LIST")).toContain("10 REM MINE");
});
