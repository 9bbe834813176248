/** The library as it is built, imported by its name from another project. */
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildLibrary, libraryExamples } from "../testing/library.ts";

const TSC = resolve("node_modules/typescript/bin/tsc");
const project = mkdtempSync(join(tmpdir(), "typein-library-"));
const examples = libraryExamples();

function node(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  return { status, output: stdout + stderr };
}

beforeAll(async () => {
  const installed = join(project, "node_modules/typein");
  const outDir = join(installed, "dist/lib");
  await buildLibrary(outDir);
  copyFileSync("package.json", join(installed, "package.json"));
  expect(node(TSC, "-p", resolve("tsconfig.library.json"), "--outDir", outDir)).toEqual({ status: 0, output: "" });
}, 60_000);
afterAll(() => rmSync(project, { recursive: true }));

test.each(examples)("example %# of the manual prints what it says", ({ code, output }) => {
  expect(node("--input-type=module", "-e", code)).toEqual({ status: 0, output });
});

test("it exports two functions", () => {
  const code = 'console.log(Object.keys(await import("typein")).join())';
  expect(node("--input-type=module", "-e", code).output).toBe("check,switchOn\n");
});

test("the types accept the examples, and catch a mistake", () => {
  const mistake = `import { switchOn, type Turn } from "typein";
    const turn: Turn = switchOn().run();
    // @ts-expect-error
    turn.status === "waiting";`;
  expect(examples).not.toEqual([]);
  const files = [...examples.map(({ code }) => code), mistake].map((code, index) => {
    writeFileSync(join(project, `${index}.mts`), code);
    return `${index}.mts`;
  });
  expect(node(TSC, "--strict", "--noEmit", "--module", "nodenext", ...files)).toEqual({ status: 0, output: "" });
});
