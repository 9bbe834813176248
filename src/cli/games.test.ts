import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PROGRAMS } from "../programs/index.ts";
import { builtCommand } from "../testing/command.ts";

const { save, typein } = builtCommand();

test("play lists every game", () => {
  const { status, stdout } = typein(["play"]);
  expect(status).toBe(0);
  for (const { name } of PROGRAMS) expect(stdout).toMatch(new RegExp(`^${name}  `, "m"));
});

test.each(["balloon", "ceres"])("play %s is a run of its listing, on its machine", (name) => {
  const { url, machine } = PROGRAMS.find((each) => each.name === name);
  save("copy.bas", readFileSync(`public/${url}`));
  const played = typein(["play", name.toUpperCase(), "--seed", "5"]);
  expect(played).toMatchObject({ status: 3, stderr: "" });
  expect(played).toEqual(typein(["run", "copy.bas", "--seed", "5", "--machine", machine]));
});

test("run never takes one of ours, nor play a file", () => {
  expect(typein(["run", "icbm.bas"])).toEqual({
    status: 2,
    stdout: "",
    stderr: 'typein: cannot read icbm.bas: no such file or directory. For our own game, use "typein play icbm".\n',
  });
  save("icbm", '10 PRINT "MINE"');
  expect(typein(["run", "icbm"]).stdout).toBe("MINE\n");
  expect(typein(["play", "icbm"]).stdout).toContain("I C B M");
  expect(typein(["play", "copy.bas"])).toMatchObject({ status: 2, stderr: expect.stringContaining("Ours are: ") });
});

test("autoplay with no file plays our Hamurabi", () => {
  expect(JSON.parse(typein(["autoplay", "--games", "3", "--json"]).stdout)).toMatchObject({ games: 3 });
});
