import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { runListing } from "../testing/basic.ts";
import { builtCommand } from "../testing/command.ts";

const { command, save, contentOf, typein, converse } = builtCommand();

function run(listing, input = "", ...flags) {
  save("game.bas", listing);
  const outcome = typein(["run", "game.bas", "--report", "report.json", ...flags], input);
  return { ...outcome, report: JSON.parse(contentOf("report.json")) };
}

function start(listing) {
  save("game.bas", listing);
  return converse(process.execPath, [command, "run", "game.bas"]);
}

describe("how a run ends", () => {
  test.each([
    ['10 PRINT "HI"', 0, "ready", "HI\n"],
    ["10 STOP", 0, "ready", "\nBREAK IN 10"],
    ['10 PRINT "A";1/0', 1, "error", "A\n?DIVISION BY ZERO ERROR IN 10"],
    ['10 INPUT "NAME";N$', 3, "input", "NAME? "],
    ["10 GET A$:GOTO 10", 3, "input", ""],
  ])("%s exits with %i", (listing, status, end, stdout) => {
    const stderr = end === "error" ? "game.bas:1:16: error: in line 10, nothing can be divided by 0\n" : "";
    expect(run(listing)).toEqual({ status, stdout, stderr, report: { end, cycles: runListing(listing).cycles } });
  });

  test("--max-cycles exits with 4, within an instruction of the limit", () => {
    const { status, report } = run("10 GOTO 10", "", "--max-cycles", "2500000");
    expect([status, report.end]).toEqual([4, "cycles"]);
    expect(report.cycles - 2_500_000).toBeOneOf([0, 1, 2, 3, 4, 5, 6]);
  });
});

describe("usage", () => {
  test("--help and --version", () => {
    expect(typein(["--help"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage: typein run FILE/) });
    expect(typein(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  });

  test.each([
    ["", "no command was given"],
    ["walk ok.bas", 'there is no command "walk"'],
    ["run", "run needs the FILE"],
    ["run ok.bas two.bas", 'but "two.bas" follows'],
    ["run ok.bas --sed 1", "there is no option --sed"],
    ["check ok.bas --json=false", "--json takes no value"],
    ["run ok.bas --port 1", "--port is for serve, not run"],
    ["serve --machine c64", "--machine is for run, not serve"],
    ["serve ok.bas", "serve takes no file"],
    ["serve --port 65536", "--port takes a whole number from 0 to 65535"],
    ["play icbm convoy", "play takes one GAME"],
    ["run ok.bas --seed", "--seed needs a value"],
    ["run ok.bas --report --seed 1", "--report needs a value"],
    ["run ok.bas --seed -1", '--seed takes a whole number from 0 to 4294967295, not "-1"'],
    ["run ok.bas --seed 4294967296", "--seed takes a whole number"],
    ["run ok.bas --max-cycles lots", "--max-cycles takes a whole number"],
    ["run ok.bas --machine abacus", 'there is no machine "abacus"'],
    ["run ok.bas --ram 8k", "the teletype has no memory expansions"],
    ["run ok.bas --program GAME", "It is a text listing, not a disk or a tape"],
    ["run absent.bas", "cannot read absent.bas: no such file or directory"],
    ["run \x1b[2J", "cannot read ?[2J"],
    ["run dist", "cannot read dist: it is a folder"],
    ["run empty.bas", "cannot run empty.bas. It is empty."],
    ["run ok.bas --report absent/report.json", "cannot write the report to absent/report.json"],
    ["run ok.bas --report ./ok.bas", "it is the listing itself"],
  ])("%j exits with 2 before anything runs", (args, message) => {
    save("ok.bas", "10 PRINT 1");
    save("empty.bas", "");
    const outcome = typein(args.split(" ").filter(Boolean));
    expect(outcome).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("the listing", () => {
  test("notes and refused lines go to standard error, and the run goes on", () => {
    expect(run("10 PRINT 1\nNEW\n70000 PRINT 2\n20 PRINT 3")).toMatchObject({
      status: 0,
      stdout: " 1 \n 3 \n",
      stderr:
        "game.bas:2: left out, as it has no line number: NEW\n" +
        "game.bas:3: left out, as the machine refused it: ?SYNTAX ERROR\n",
    });
  });

  test("a seed repeats a game, and without one games differ", () => {
    const dice = "10 PRINT RND(1);RND(1)";
    expect(run(dice, "", "--seed", "4000000000").stdout).toBe(
      runListing("10 X=RND(-4E9):PRINT RND(1);RND(1)").transcript,
    );
    expect(run(dice).stdout).not.toBe(run(dice).stdout);
  });

  test("control codes are left out of standard output", () => {
    expect(run('10 PRINT CHR$(27);"[2J";CHR$(7);CHR$(155);CHR$(13);"A"').stdout).toBe("[2JA\n");
  });
});

describe("pipes", () => {
  test("answers are echoed, however their file was saved", () => {
    const answers = Buffer.from("\ufeff“A,B”\r\n–5", "utf16le");
    expect(run("10 INPUT A$:INPUT B:PRINT A$;B", answers).stdout).toBe('? "A,B"\n? -5\nA,B-5 \n');
  });

  test("an answer with a character that the machine lacks gets a note", () => {
    expect(run("10 INPUT A$,B$", "A\nZOË\n").stderr).toMatch(/^standard input:2: the machine has no key for Ë/);
  });

  test("the ninth poll of every sixteen takes a line as one key", () => {
    const polls = '10 FOR I=1 TO 48:GET A$:IF A$<>"" THEN PRINT I;ASC(A$)\n20 NEXT:INPUT B$';
    expect(run(polls, "YES\n\nn\nLAST\n").stdout).toBe(" 9  89 \n 25  13 \n 41  110 \n? LAST\n");
  });

  test("each prompt is written before its answer is awaited", async () => {
    const { hear, say, closed } = start('10 INPUT "FIRST";A:PRINT 2*A:INPUT "SECOND";B:PRINT A+B');
    await hear("FIRST? ");
    say("4\n");
    await hear(" 8 \nSECOND? ");
    say("5\n");
    expect(await closed).toEqual({ status: 0, stdout: "FIRST? 4\n 8 \nSECOND? 5\n 9 \n", stderr: "" });
  });

  test("an endless program streams, and stops quietly when its reader goes", async () => {
    const { child, hear, closed } = start("10 I=I+1:PRINT I:GOTO 10");
    await hear(" 30000 \n");
    child.stdout.destroy();
    expect(await closed).toMatchObject({ status: 141, stderr: "" });
  });
});
