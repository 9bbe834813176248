import { expect, test } from "vitest";
import { parseListing } from "../listing/index.ts";
import { DEFAULT_MACHINE } from "../session/index.ts";
import { runListing } from "../testing/basic.ts";
import { profileTable } from "./profile-table.ts";
import { Profiler } from "./profiler.ts";

const LISTING = "10 INPUT N\n20 FOR I=1 TO N:PRINT I/7:NEXT";
const { lines } = parseListing(LISTING, DEFAULT_MACHINE.characters);

const totalOf = (profiler) => profiler.routines.reduce((sum, { cycles }) => sum + cycles, 0);

test("every cycle of a run is charged once, and runs add up", () => {
  const { cycles } = runListing(LISTING, { answers: ["9"] });
  const profiler = new Profiler();
  expect(profiler.run(lines, { answers: ["9"] })).toEqual({ end: "ready", cycles });
  expect(totalOf(profiler)).toBe(cycles);
  profiler.run(lines, { answers: ["9"] });
  expect(totalOf(profiler)).toBe(2 * cycles);
});

test("routines have their calls and their source files", () => {
  const profiler = new Profiler();
  profiler.run(lines, { answers: ["37"] });
  expect(profiler.routines.map(({ name }) => name)).toContain("translated code");
  const arithmetic = profiler.routines.filter(({ file }) => file.startsWith("numbers/"));
  expect(arithmetic.map(({ calls }) => calls)).toContain(37);
});

test("the table sums by folder and by file", () => {
  const table = profileTable([
    { name: "one", file: "a/x.s", cycles: 1500, calls: 3 },
    { name: "two", file: "a/y.s", cycles: 300, calls: 1 },
    { name: "three", file: "b/z.s", cycles: 200, calls: 1 },
  ]).replace(/ +/g, " ");
  expect(table).toContain(" 1,800 90.0% a/\n");
  expect(table).toContain(" 300 15.0% a/y.s\n");
  expect(table).toContain(" 1,500 75.0% 3 500 one a/x.s\n");
});
