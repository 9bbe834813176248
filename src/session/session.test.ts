import { describe, expect, test } from "vitest";
import { atPrompt } from "../testing/basic.ts";
import { DEFAULT_MACHINE, Session } from "./index.ts";

const listing = (...texts) => texts.map((text, index) => ({ text, fileLine: index + 1 }));

describe("running", () => {
  test("a new machine prints its prompt, then waits and spends nothing", () => {
    const session = new Session(DEFAULT_MACHINE, { seed: 1 });
    expect(session.run()).toBe("waiting");
    expect(session.takeTranscript()).toMatch(/\nREADY\.\n$/);
    const { cycles } = session;
    expect([session.run(), session.phase, session.cycles]).toEqual(["waiting", "prompt", cycles]);
  });

  test("the pauses part a command's output from its echo and from the prompt", () => {
    const { session } = atPrompt();
    session.type("PRINT 6*7\r\n");
    const next = () => [session.run(), session.takeTranscript()];
    expect([next(), next(), next()]).toEqual([
      ["started", "PRINT 6*7\n"],
      ["ended", " 42 \n"],
      ["waiting", "\nREADY.\n"],
    ]);
  });

  test("the raw output keeps the codes that the transcript drops", () => {
    const { session } = atPrompt();
    session.type("PRINT CHR$(7);CHR$(200)\n");
    session.run();
    session.takeOutput();
    session.run();
    expect([...session.takeOutput()]).toEqual([7, 200, 13, 10]);
  });

  test("a budget is overrun by less than an instruction", () => {
    const { session, enter } = atPrompt();
    enter("10 GOTO 10");
    session.type("RUN\n");
    session.run();
    expect(session.run(100_000)).toBe("budget");
    expect(session.commandCycles - 100_000).toBeOneOf([0, 1, 2, 3, 4, 5, 6]);
  });

  test("a key typed at a poll is seen by that poll", () => {
    const { session, enter, settle } = atPrompt();
    enter('10 GET A$:GET B$:PRINT "<";A$;"|";B$;">"');
    session.type("RUN\n");
    expect([session.run(), session.run(), session.run()]).toEqual(["started", "polled", "polled"]);
    session.type("K");
    expect(settle()).toContain("<|K>");
  });

  test("characters without a key are handed back", () => {
    const { session } = atPrompt();
    expect([session.type("A£B🙂"), session.pendingKeys]).toEqual(["£🙂", 2]);
  });
});

describe("endings", () => {
  test.each([
    ["10 END", { reason: "finished", message: "" }],
    ["10 STOP", { reason: "stopped", line: 10, message: "BREAK IN 10" }],
    ["300 PRINT 1/0", { reason: "error", line: 300, message: "?DIVISION BY ZERO ERROR IN 300" }],
  ])("%s", (line, ending) => {
    const { session, enter } = atPrompt();
    enter(line, "RUN");
    expect(session.ending).toMatchObject(ending);
  });

  test("the message is whole even if the output was taken as it came", () => {
    const { session } = atPrompt();
    session.type("NEXT\n");
    while (session.run(10) !== "ended") session.takeOutput();
    expect(session.ending).toEqual({ reason: "error", line: undefined, message: "?NEXT WITHOUT FOR ERROR" });
  });
});

describe("Break and reset", () => {
  test.each(["10 GOTO 10", "10 INPUT A", "10 GET A$:GOTO 10"])("Break stops %s", (line) => {
    const { session, enter, settle } = atPrompt();
    enter(line);
    session.type("RUN\n");
    session.runUntilWaiting(100_000);
    session.pressBreak();
    settle();
    expect(session.ending).toEqual({ reason: "broken", line: 10, message: "BREAK IN 10" });
  });

  test("Break at the prompt drops the half-typed line and the keys behind it", () => {
    const { session, enter, settle } = atPrompt();
    session.type("GARB");
    settle();
    session.type("AGE");
    session.pressBreak();
    settle();
    expect(enter("PRINT 1")).toBe(" 1 \n");
  });

  test("a reset forgets the program, and takes a new seed", () => {
    const { session, enter, settle } = atPrompt({ seed: 1 });
    enter("10 PRINT 10");
    session.reset(2);
    settle();
    expect(enter("RUN")).toBe("");
    expect(enter("PRINT RND(1)")).toBe(atPrompt({ seed: 2 }).enter("PRINT RND(1)"));
  });
});

describe("loading", () => {
  test("refused lines are reported, and the rest are stored", () => {
    const { session, enter, settle } = atPrompt();
    session.type("NONSENSE\n");
    session.load(listing("10 PRINT 1", "64000 PRINT 2", `20 REM${"X".repeat(300)}`, "30 PRINT 3"));
    session.type("NONSENSE\n");
    settle();
    expect(session.takeRefusals()).toEqual([
      { fileLine: 2, message: "?SYNTAX ERROR" },
      { fileLine: 3, message: "?STRING TOO LONG ERROR" },
    ]);
    expect(enter("RUN")).toBe(" 1 \n 3 \n");
  });

  test("cancelling leaves no half line", () => {
    const { session, enter, settle } = atPrompt();
    session.load(listing("10 PRINT 111", "20 PRINT 222", "30 PRINT 333"));
    while (session.pendingKeys > 20) session.run(1);
    session.cancelKeys();
    settle();
    expect(enter("RUN")).toBe(" 111 \n 222 \n");
  });
});

describe("snapshots", () => {
  const game = ['10 INPUT "BET";B', "20 T=T+B*RND(1):PRINT T:GOTO 10"];

  test("a clone of one replays exactly, on another session and more than once", () => {
    const first = atPrompt({ seed: 5 });
    first.enter(...game, "RUN", "3");
    first.session.type("4");
    const snapshot = structuredClone(first.session.snapshot());
    const expected = [first.enter("0"), first.session.commandCycles];

    const second = atPrompt({ seed: 6 });
    for (let turn = 0; turn < 2; turn++) {
      second.session.restore(snapshot);
      expect([second.enter("0"), second.session.commandCycles]).toEqual(expected);
    }
  });

  test("one from another machine is refused", () => {
    const { session } = atPrompt();
    expect(() => session.restore({ ...session.snapshot(), machine: "other" })).toThrow(/does not fit/);
  });
});
