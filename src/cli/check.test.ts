import { expect, test } from "vitest";
import { builtCommand } from "../testing/command.ts";

const { save, typein } = builtCommand();

test("check prints each finding at its place in the file, and exits with 1 on an error", () => {
  save("slips.bas", "\n  10 X=1\n  20 GOTO 1O\n");
  expect(typein(["check", "slips.bas"])).toEqual({
    status: 1,
    stdout:
      "slips.bas:2:6: warning: in line 10, X is set but never used\n" +
      "slips.bas:3:11: error: in line 20, 1O has a letter for a digit, so this goes to line 1 and not to 10 (fix: Change 1O to 10)\n",
    stderr: "",
  });
});

test("a warning alone exits with 0, and --json gives it as data", () => {
  save("warning.bas", "10 PRINT O\n");
  const { status, stdout } = typein(["check", "warning.bas", "--machine", "c64", "--json"]);
  const range = { fileLine: 1, column: 10, endColumn: 11 };
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    file: "warning.bas",
    machine: "c64",
    findings: [
      { severity: "warning", rule: "unset-variable", line: 10, ...range, fix: { edits: [{ ...range, text: "0" }] } },
    ],
  });
});

test("a stored program is checked as its text", () => {
  save("jump.bas", "10 GOTO 99\n");
  typein(["convert", "jump.bas", "jump.prg"]);
  expect(typein(["check", "jump.prg"]).stdout).toBe("jump.prg:2:9: error: in line 10, there is no line 99 to go to\n");
});

test("a file with no program exits with 2", () => {
  save("empty.bas", "");
  expect(typein(["check", "empty.bas"])).toMatchObject({ status: 2, stderr: expect.stringContaining("cannot check") });
});

test("a run that stops with an error is explained on standard error", () => {
  save("zero.bas", "10 N=0\n20 PRINT 1/N\n");
  expect(typein(["run", "zero.bas"])).toEqual({
    status: 1,
    stdout: "\n?DIVISION BY ZERO ERROR IN 20",
    stderr: "zero.bas:2:12: error: in line 20, the divisor N was 0\n",
  });
});
