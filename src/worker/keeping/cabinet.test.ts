import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { spectrum } from "../../machines/sinclair/spectrum.ts";
import { dumpDatabase, newBrowser, openTab } from "../../testing/keeping.ts";
import type { Cabinet } from "./cabinet.ts";

const GAME = ["10 REM ADDER", "20 INPUT N", "30 T=T+N:PRINT T", "40 GOTO 20"];

beforeEach(newBrowser);
afterEach(() => void vi.restoreAllMocks());
afterAll(newBrowser);

async function item(cabinet: Cabinet, shelf: string) {
  const found = (await cabinet.items()).find((each) => each.shelf === shelf);
  if (!found) throw new Error(`There is nothing among the ${shelf}.`);
  return found;
}

const isTrouble = ({ kind }: { kind: string }) => kind !== "kept";
const textOf = (file: { bytes: Uint8Array } | undefined) => new TextDecoder().decode(file?.bytes);

test("an edited program stays one entry, under the name that the user gave it", async () => {
  const { enter, names, cabinet } = await openTab();
  await enter(...GAME);
  await cabinet.rename(await item(cabinet, "programs"), "<Sums>");
  await enter("30 PRINT N", "35 REM MORE");
  expect(await names("programs")).toEqual(["<Sums>"]);
  expect(textOf(await cabinet.download(await item(cabinet, "programs")))).toContain("35 REM MORE");
});

test("a program outlasts a NEW, and whatever is typed in its place", async () => {
  const { enter, names } = await openTab();
  await enter(...GAME);
  await enter("NEW");
  await enter("10 REM OTHER");
  expect((await names("programs")).sort()).toEqual(["ADDER", "OTHER"]);
});

test("a machine is stored as it gives way to another, and a repeat takes the place of its like", async () => {
  const { operator, enter, names } = await openTab();
  await enter("10 REM ONE");
  operator.type("20 REM TWO\n");
  operator.session.runUntilWaiting();
  operator.startAfresh();
  await enter("10 REM ONE", "20 REM TWO");
  expect(await names("programs")).toEqual(["ONE"]);
});

test("two tabs on one entry never write over each other, and their games share one ROM", async () => {
  const first = await openTab();
  await first.enter(...GAME, "RUN", "1");
  const second = await openTab(undefined, first.cabinet.keeper.currentId);
  await second.enter("20");
  await first.enter("300");
  const [one, other] = [first, second].map(({ cabinet }) => cabinet.keeper.currentId);
  expect(await (await openTab(undefined, one)).enter("0")).toContain(" 301 ");
  expect(await (await openTab(undefined, other)).enter("0")).toContain(" 21 ");
  expect((await dumpDatabase()).roms).toHaveLength(1);
});

test("a ROM goes with its last game", async () => {
  const { enter, cabinet } = await openTab();
  await enter(...GAME);
  await cabinet.remove(await item(cabinet, "programs"));
  expect(await dumpDatabase()).toEqual({ files: [], games: [], programs: [], roms: [] });
});

test("however often a program saves, it displaces the user's file once", async () => {
  const { enter, names, cabinet } = await openTab();
  await enter("10 REM MINE", 'SAVE "WORK"', '10 FOR I=1 TO 99:POKE 1027,I:SAVE "WORK":NEXT', "RUN");
  expect(await names("earlier")).toEqual(["WORK"]);
  await cabinet.restore(await item(cabinet, "earlier"));
  expect(await enter('LOAD "WORK"', "LIST")).toContain("10 REM MINE");
  expect(await names("earlier")).toEqual(["WORK"]);
});

test("an erased file is an earlier version", async () => {
  const { operator, enter, names } = await openTab();
  await enter("10 REM", 'SAVE "WORK"', "PRINT");
  operator.session.disk.erase({ name: "WORK", kind: "program" });
  expect([await names("files"), await names("earlier")]).toEqual([[], ["WORK"]]);
});

test("a file is not renamed over another", async () => {
  const { enter, cabinet } = await openTab();
  await enter("10 REM", 'SAVE "A"');
  const first = await item(cabinet, "files");
  await enter('SAVE "B"');
  expect(await cabinet.rename(first, "b")).toBe("Another file has that name.");
});

test("a program that starts by itself is downloaded without being run", async () => {
  const { enter, cabinet } = await openTab(spectrum);
  await enter("10 NEW", 'SAVE "a" LINE 10');
  expect(textOf(await cabinet.download(await item(cabinet, "files"))).trim()).toBe("10 NEW");
});

test("what a full store refuses is offered as downloads, and stored once there is room", async () => {
  const { enter, cabinet, news, names } = await openTab();
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("No room.", "QuotaExceededError");
  });
  await enter("10 REM ONE", 'SAVE "FILE"', "10 REM TWO");
  expect(news.filter(isTrouble)).toEqual([{ kind: "full" }]);
  expect((await cabinet.unkept()).map(textOf)).toEqual(["10 REM TWO\n", "10 REM ONE\n"]);
  put.mockRestore();
  expect([await names("programs"), await names("files")]).toEqual([["TWO"], ["FILE"]]);
});

test("with a blocked store, SAVE and LOAD still work", async () => {
  vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw new DOMException("Not here.", "SecurityError");
  });
  const { enter, news } = await openTab();
  expect(await enter("10 REM ONE", 'SAVE "FILE"', "NEW", 'LOAD "FILE"', "LIST")).toMatch(/LIST\s+10 REM ONE/);
  expect(news.filter(isTrouble)).toEqual([{ kind: "blocked" }]);
});

test("a store with no room for the game still takes the listing", async () => {
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (this: IDBObjectStore, value, key) {
    if (this.name === "games") throw new DOMException("No room.", "QuotaExceededError");
    return put.call(this, value, key);
  });
  const { enter, news, cabinet } = await openTab();
  await enter(...GAME, "RUN");
  expect(news).toEqual([{ kind: "kept", id: cabinet.keeper.currentId }, { kind: "full" }]);
  expect((await openTab(undefined, cabinet.keeper.currentId)).outcome).toBe("listing");
});

test("a file that is saved again after a rewind leaves an earlier version", async () => {
  const { operator, enter, names, cabinet } = await openTab();
  await enter();
  const snapshot = operator.session.snapshot();
  await enter("10 REM A", 'SAVE "WORK"');
  operator.session.restore(snapshot);
  cabinet.keeper.wake();
  await enter("10 REM B", 'SAVE "WORK"');
  expect(await names("earlier")).toEqual(["WORK"]);
});
