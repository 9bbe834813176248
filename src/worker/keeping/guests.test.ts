/** What a program that an address brings can do to the store, and what it cannot. */
import { afterAll, beforeEach, expect, test } from "vitest";
import { DISK_LIMITS } from "../../session/index.ts";
import { dumpDatabase, newBrowser } from "../../testing/keeping.ts";
import { linkTo, openSharingTab } from "../../testing/sharing.ts";
import { Porter } from "../porter.ts";
import { Resetter } from "../resetter.ts";
import { MOST_FILES, Store } from "./store.ts";

type Tab = Awaited<ReturnType<typeof openSharingTab>>;

const VANDAL = '5 REM VANDAL\n10 INPUT A$:SAVE "@0:WORK",8\n20 OPEN 15,8,15,"S0:*":CLOSE 15:SAVE "WORK",8:PRINT "DONE"';
const ADVENTURE = `10 OPEN 15,8,15:OPEN 1,8,2,"GAME,S,R":INPUT#15,E:IF E=0 THEN INPUT#1,R$
20 CLOSE 1:PRINT "ROOM<";R$;">":INPUT R$
30 OPEN 1,8,2,"@0:GAME,S,W":PRINT#1,R$:CLOSE 1`;

beforeEach(newBrowser);
afterAll(newBrowser);

async function tabWithWork(): Promise<Tab> {
  const tab = await openSharingTab();
  await tab.load("10 REM MINE", "c64");
  await tab.enter('SAVE "WORK",8');
  return tab;
}

async function expectWorkIntact({ names, operator, enter }: Tab): Promise<void> {
  expect([await names("files"), await names("earlier")]).toEqual([["WORK"], []]);
  expect(await names("programs")).toContain("MINE");
  operator.pressBreak();
  await enter("NEW");
  new Resetter(operator).reset();
  expect(await enter('LOAD "WORK",8', "LIST")).toContain("10 REM MINE");
}

async function find({ cabinet }: Tab, shelf: string, name: string) {
  const item = (await cabinet.items()).find((each) => each.shelf === shelf && each.name === name);
  if (!item) throw new Error(`There is no ${name} among the ${shelf}.`);
  return item;
}

test("a link can neither replace nor scratch the user's file", async () => {
  const tab = await tabWithWork();
  await tab.follow(await linkTo("c64", VANDAL));
  expect(await tab.enter("GO")).toContain("DONE");
  expect(await tab.names("guests")).toEqual(["WORK"]);
  expect(tab.news.filter(({ kind }) => kind === "guestDisk")).toHaveLength(1);
  await expectWorkIntact(tab);
});

test("nor can a file that the address asks for", async () => {
  const tab = await tabWithWork();
  await tab.intake.load(VANDAL, { guestFrom: "https://example.org/vandal.bas" });
  expect(await tab.enter("GO")).toContain("DONE");
  await expectWorkIntact(tab);
});

test.each<[string, (tab: Tab) => Promise<unknown>]>([
  ["a switch of machine", ({ operator }) => new Porter(operator).switchTo({ machine: "c64" })],
  ["Reset", async ({ operator }) => new Resetter(operator).reset()],
  ["a squeeze", async ({ operator }) => new Porter(operator).squeezeAndRun()],
  ["a ruling on its text", ({ intake }) => intake.load(VANDAL, { rulings: new Map() })],
  [
    "being resumed",
    async (tab) => {
      tab.operator.startAfresh();
      await tab.cabinet.open(await find(tab, "programs", "VANDAL"));
    },
  ],
  ["being restarted", async (tab) => tab.cabinet.open(await find(tab, "programs", "VANDAL"), { afresh: true })],
  ["saving itself and being opened", async (tab) => tab.cabinet.open(await find(tab, "guests", "WORK"))],
])("it is still a guest after %s", async (_, act) => {
  const tab = await tabWithWork();
  await tab.follow(await linkTo("c64", VANDAL));
  await tab.enter("GO");
  const { desk } = tab.operator;
  await act(tab);
  await tab.enter();
  expect(tab.operator.desk).not.toBe(desk);
  tab.operator.run();
  expect(await tab.enter("GO")).toContain("DONE");
  await expectWorkIntact(tab);
});

test("an adventure finds its saved game when its link is opened again, whatever the seed, and no other does", async () => {
  const first = await openSharingTab();
  await first.follow(await linkTo("c64", ADVENTURE));
  await first.enter("CAVE");
  const later = await openSharingTab();
  await later.follow(await linkTo("c64", `${ADVENTURE}:REM ANOTHER`));
  expect(later.printed()).toContain("ROOM<>");
  await later.enter("PIT");
  await later.follow(await linkTo("c64", ADVENTURE, { seed: 2 }));
  expect(later.printed()).toContain("ROOM<CAVE>");
});

test("a guest that writes without end takes one diskful, however many keys it gets", async () => {
  const tab = await tabWithWork();
  const flood =
    '10 INPUT A$:OPEN 15,8,15,"S0:*":CLOSE 15\n20 FOR I=1 TO 300:OPEN 1,8,2,A$+STR$(I)+",S,W":PRINT#1,I:CLOSE 1:NEXT:RUN';
  await tab.follow(await linkTo("c64", flood));
  for (const answer of "ABC") await tab.enter(answer);
  expect((await dumpDatabase()).files).toHaveLength(DISK_LIMITS.files + 1);
  await expectWorkIntact(tab);
});

test("guests' files leave the user all the room there is", async () => {
  const file = { machine: "c64", expansion: undefined, kind: "data", bytes: Uint8Array.of(1), changed: 1 } as const;
  const files = Array.from({ length: MOST_FILES }, (_, at) => ({ ...file, name: "F", guest: `${at}`, writer: "" }));
  const store = new Store();
  await store.changeFiles(files);
  await store.changeFiles([{ ...file, name: "MINE", writer: "" }]);
  expect(await store.files()).toHaveLength(MOST_FILES + 1);
});

test("a guest that keeps rewriting its program has one entry, but the user's NEW still starts another", async () => {
  const tab = await openSharingTab();
  const rewriter = [
    '10 INPUT A$:PRINT CHR$(147);:FOR I=1 TO 5:PRINT I;"REM ";A$:NEXT:PRINT "RUN"',
    "20 POKE 631,19:FOR I=1 TO 6:POKE 631+I,13:NEXT:POKE 198,7",
  ];
  await tab.follow(await linkTo("c64", rewriter.join("\n")));
  for (const word of ["ONE", "TWO", "THREE"]) await tab.enter(word);
  expect(await tab.names("programs")).toEqual(["THREE"]);
  tab.operator.pressBreak();
  await tab.enter("NEW", "10 REM MINE");
  expect(await tab.names("programs")).toHaveLength(2);
});

test("a run of links that nobody plays stores nothing, and Undo is still one press from the user's program", async () => {
  const tab = await tabWithWork();
  const before = await dumpDatabase();
  for (let link = 0; link < 25; link++) await tab.follow(await linkTo("c64", `10 SAVE "F${link}",8:INPUT A`));
  expect(await dumpDatabase()).toEqual(before);
  tab.operator.undo();
  expect(await tab.enter("LIST")).toContain("10 REM MINE");
});

test("a guest that is the same as the user's program does not take its entry", async () => {
  const tab = await openSharingTab();
  await tab.enter("10 REM MINE");
  await tab.follow(await tab.link());
  await tab.enter("RUN");
  expect(await tab.names("programs")).toEqual(["MINE", "MINE"]);
});
