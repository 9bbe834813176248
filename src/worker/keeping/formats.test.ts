/** If one of these fails, users' stored work no longer opens. Add a migration: the fixture must never change. */
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { afterAll, describe, expect, test } from "vitest";
import { MACHINES } from "../../session/catalogue.ts";
import { type Dump, newBrowser, openTab, unpack } from "../../testing/keeping.ts";
import { openSharingTab, SAVING_GAME } from "../../testing/sharing.ts";
import type { GameRecord, ProgramRecord } from "./records.ts";

const FIXTURE = unpack(readFileSync(new URL("fixtures/format-1.json.br", import.meta.url)));

/** The database as version 1 made it. */
async function install(dump: Dump): Promise<void> {
  await newBrowser();
  const database = await openDB("typein", 1, {
    upgrade(made) {
      made.createObjectStore("programs", { keyPath: "id" });
      made.createObjectStore("games").createIndex("rom", "rom");
      made.createObjectStore("roms");
      made.createObjectStore("files", { keyPath: "id" }).createIndex("place", "place", { unique: true });
    },
  });
  for (const [table, rows] of Object.entries(dump)) {
    const hasOwnKeys = table === "programs" || table === "files";
    for (const [key, value] of rows) await database.put(table, value, hasOwnKeys ? undefined : key);
  }
  database.close();
}

const idOn = (name: string) =>
  FIXTURE.programs?.find(([, program]) => (program as ProgramRecord).machine === name)?.[0] as string;

const withGames = (change: (game: GameRecord) => unknown): Dump => ({
  ...FIXTURE,
  games: FIXTURE.games?.map(([id, game]) => [id, change(game as GameRecord)]) ?? [],
});

const machinesNamed = (...names: string[]) => MACHINES.filter(({ name }) => names.includes(name));

afterAll(newBrowser);

describe.each(machinesNamed("teletype", "vic20", "c64", "apple1", "zx81", "spectrum"))("the $title's", (machine) => {
  test("game goes on, on the ROM that it was stored with", async () => {
    await install(FIXTURE);
    const { outcome, enter } = await openTab(undefined, idOn(machine.name));
    expect(outcome).toBe("game");
    expect(await enter("2")).toMatch(/TOTAL +107/);
  });

  test("listing comes back without its ROM", async () => {
    await install({ ...FIXTURE, roms: [] });
    const { outcome, enter } = await openTab(undefined, idOn(machine.name));
    expect(outcome).toBe("listing");
    expect(await enter("RUN", "2")).toMatch(/TOTAL +102/);
  });
});

test.each([
  ["is damaged", (game: GameRecord) => ({ ...game, board: { cpu: 1, devices: null } })],
  ["is of a later format", (game: GameRecord) => ({ ...game, format: 999 })],
])("the listing comes back if the game %s", async (_, change) => {
  await install(withGames(change));
  expect((await openTab(undefined, idOn("teletype"))).outcome).toBe("listing");
});

test.each(machinesNamed("teletype", "vic20", "c64", "zx81", "spectrum"))(
  "today's $title loads a saved program",
  async (machine) => {
    await install(FIXTURE);
    expect(await (await openTab(machine)).enter('LOAD "ADDER"', "RUN", "2")).toMatch(/TOTAL +102/);
  },
);

test.each([
  ["c64", ['1 OPEN 1,8,2,"SCORE":INPUT#1,A:PRINT A+1', "RUN"], "78"],
  ["zx81", ['LOAD "ADDER"', "PRINT A$;SCORE"], "KEPT77"],
  ["spectrum", ['LOAD "ADDER"', 'LOAD "BYTE" CODE', "PRINT A$;SCORE+PEEK 40000"], "KEPT154"],
])("today's %s reads saved data", async (name, lines, expected) => {
  await install(FIXTURE);
  expect(await (await openTab(machinesNamed(name)[0])).enter(...lines)).toContain(expected);
});

test("a link finds the game that it saved", async () => {
  await install(FIXTURE);
  const { follow, printed } = await openSharingTab();
  await follow(SAVING_GAME);
  expect(printed()).toContain("ROOM<CELLAR>");
});
