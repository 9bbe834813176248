/** Whatever runs out, BASIC says so in its own words, and the program is unharmed. Break always gets through. */
import { describe, expect, test } from "vitest";
import { MACHINES } from "../src/session/catalogue.ts";
import { Session } from "../src/session/index.ts";
import { commandsTo } from "../src/testing/disks.ts";
import { machineNamed } from "../src/testing/files.ts";

const nested = (opening: string, depth: number): string => `${opening.repeat(depth)}1${")".repeat(depth)}`;

const MICROSOFT = {
  "deep brackets": [[`20 A=${nested("(", 120)}`], /OUT OF MEMORY/],
  "deep GOSUB": [["20 GOSUB 20"], /OUT OF MEMORY/],
  "FN within itself": [["20 DEF FNA(X)=1+FNA(X): A=FNA(1)"], /OUT OF MEMORY/],
  "a huge array": [["20 DIM A(30000)"], /OUT OF MEMORY/],
  "an array too large to count": [["20 DIM A(255,255,255)"], /OUT OF MEMORY/],
  "a full string space": [
    ['20 DIM A$(300): FOR I=1 TO 250: B$=B$+"X": NEXT', '30 FOR I=0 TO 300: A$(I)=B$+"Y": NEXT'],
    /OUT OF MEMORY/,
  ],
} as const;

const SINCLAIR = {
  "deep brackets": [[`20 LET A=VAL "${nested("(", 500)}"`], /^4\b/],
  "deep GOSUB": [["20 GOSUB 20"], /^4\b/],
  "VAL within itself": [['20 LET A$="VAL A$"', "30 PRINT VAL A$"], /^4\b/],
  "a huge array": [["20 DIM A(30000)"], /^4\b/],
  "an array too large to count": [["20 DIM A$(255,255,255)"], /^4\b/],
  "a full string space": [['20 LET A$="X"', "30 LET A$=A$+A$", "40 GOTO 30"], /^4\b/],
} as const;

const APPLE1 = {
  "deep brackets": [[`20 A=${nested("(", 70)}`], /TOO LONG/],
  "deep GOSUB": [["20 GOSUB 20"], />8 GOSUBS/],
  "a huge array": [["20 DIM A(30000)"], /MEM FULL/],
  "a full string space": [[`20 DIM ${[..."ABCDEFGHIJ"].map((name) => `${name}$(255)`)}`], /MEM FULL/],
} as const;

describe.each([
  ["teletype", undefined, MICROSOFT],
  ["vic20", undefined, MICROSOFT],
  ["vic20", "3k", MICROSOFT],
  ["vic20", "8k", MICROSOFT],
  ["vic20", "16k", MICROSOFT],
  ["c64", undefined, MICROSOFT],
  ["apple1", undefined, APPLE1],
  ["zx81", undefined, SINCLAIR],
  ["spectrum", undefined, { ...SINCLAIR, "FN within itself": [["20 DEF FN A(X)=1+FN A(X): PRINT FN A(1)"], /^4\b/] }],
] as const)("on the %s with expansion %s", (name, expansion, cases) => {
  test.each(Object.entries(cases))("%s", (_, [lines, error]) => {
    const session = new Session(machineNamed(name), { seed: 1, expansion });
    const enter = commandsTo(session);
    const list = () => enter(session.machine.listCommand ?? "LIST");
    enter("10 PRINT 6*7", ...lines);
    // The Apple 1 judges a line as it is typed.
    const [refusal] = session.takeRefusals();
    const listing = list();
    expect(listing).toMatch(/10 PRINT 6\*7/);

    expect(enter("RUN")).toContain("42");
    expect((refusal ?? session.ending)?.message.replace("\n", "")).toMatch(error);
    expect(list()).toBe(listing);
    expect(enter("RUN")).toContain("42");
  });
});

test.each(MACHINES)("on the $title, brackets nest deeper than the 6502's stack holds", (machine) => {
  const enter = commandsTo(new Session(machine, { seed: 1 }));
  expect(enter(`10 PRINT ${nested("1+(", 24)}`, `20 PRINT ${nested("1+ABS(", 15)}`, "RUN")).toMatch(/^25\s+16\b/);
  // Here the stack fills again and again.
  expect(enter(`10 PRINT ${nested("(", 45).replace("1", "1+2*3-4+5*(6)")}`, "RUN")).toMatch(/^33\s/);
});

test("Break at any moment ends a ZX81 run that is filling the screen", () => {
  const session = new Session(machineNamed("zx81"), { seed: 1 });
  commandsTo(session)("10 PRINT AT 21,0;1", "20 PRINT 2");
  session.type("RUN\n");
  session.run();
  for (let pause = "budget"; pause !== "waiting"; pause = session.run(50)) {
    const moment = session.snapshot();
    session.pressBreak();
    session.runUntilWaiting();
    expect(session.phase).toBe("prompt");
    session.restore(moment);
  }
  expect(session.phase).toBe("full");
});

test.each(["vic20", "c64"])("on the %s, Break drops a RUN that waits in the keyboard's buffer", (name) => {
  const session = new Session(machineNamed(name), { seed: 1 });
  session.type("1 GOTO 1\nRUN\nRUN\n");
  session.runUntilWaiting(1_000_000);
  expect(session.pendingKeys).toBe(0);
  session.pressBreak();
  expect(session.runUntilWaiting(1_000_000)).toBe("waiting");
});

test.each(["zx81", "spectrum"])("on the %s, a line number of 256 digits or more is refused", (name) => {
  const session = new Session(machineNamed(name), { seed: 1 });
  commandsTo(session)("1".repeat(256), `${"0".repeat(300)}1 STOP`);
  expect(session.takeRefusals().map(({ message }) => message.slice(0, 18))).toEqual(
    Array(2).fill("Lines are numbered"),
  );
});

test("on the Spectrum, Break stops a statement that rolls the lower window on and on", () => {
  const session = new Session(machineNamed("spectrum"), { seed: 1 });
  session.type(`10 INPUT ${"'".repeat(1000)}A\nRUN\n`);
  while (session.run() !== "started");
  session.run(3_000_000);
  session.pressBreak();
  expect(session.runUntilWaiting(1_000_000)).toBe("waiting");
  expect(session.ending).toMatchObject({ reason: "broken", line: 10 });
});

test("the Apple 1's monitor outlives a store over the whole stack page", () => {
  const session = new Session(machineNamed("apple1"), { seed: 1 });
  session.type(`100\n${`:${" E0".repeat(32)}\n`.repeat(8)}180\n`);
  expect(session.runUntilWaiting(50_000_000)).toBe("waiting");
  expect(session.takeTranscript()).toContain("0180: E0");
});
