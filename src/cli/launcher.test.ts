import { spawnSync } from "node:child_process";
import { readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { builtCommand } from "../testing/command.ts";
import { bytecodeOf } from "./bytecode.ts";

const { cwd, command, save, typein } = builtCommand();
const bytecode = bytecodeOf(join(dirname(command), "main.cjs"));
beforeAll(() => save("sum.bas", "10 PRINT 6*7"));

/** Runs a listing, and then prints whether V8 rejected the main bundle's bytecode, if it was offered any. */
function runAndTell(...nodeFlags) {
  const probe = `const [main] = require(process.argv[1]).chunks.values();
    process.on("exit", () => console.log(main.script.cachedDataRejected));`;
  const args = [...nodeFlags, "-e", probe, command, "run", "sum.bas"];
  return spawnSync(process.execPath, args, { cwd, encoding: "utf8" }).stdout;
}

test("the Node that built it starts from the bytecode", () => {
  expect(runAndTell()).toBe(" 42 \nfalse\n");
});

test("with other flags, V8 compiles afresh", () => {
  expect(runAndTell("--no-lazy")).toBe(" 42 \ntrue\n");
});

test("another Node's bytecode is never offered, and nothing is written in its place", () => {
  renameSync(bytecode, bytecode.replace(process.version, "v20.0.0"));
  const before = readdirSync(cwd, { recursive: true });
  expect(runAndTell()).toBe(" 42 \nundefined\n");
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
});

test("bytecode that was cut short does no harm", () => {
  writeFileSync(bytecode, "cut");
  expect(runAndTell()).toBe(" 42 \ntrue\n");
});

test("a damaged installation is not taken for an error in the program", () => {
  rmSync(join(dirname(command), "assets"), { recursive: true });
  const stderr = expect.stringMatching(/^typein: a fault in typein itself/);
  expect(typein(["check", "sum.bas"])).toEqual({ status: 70, stdout: "", stderr });
});
