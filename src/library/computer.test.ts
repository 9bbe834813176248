import { describe, expect, test } from "vitest";
import { MACHINES } from "../machines/catalogue.ts";
import { type Options, switchOn } from "./index.ts";

function loaded(listing: string, options: Options = {}) {
  const computer = switchOn({ seed: 1, ...options });
  expect(computer.load(listing)).toEqual([]);
  return computer;
}

const DOUBLE = '10 INPUT "NUMBER";N\n20 PRINT 2*N';
const AWAIT_KEY = '10 GET K$: IF K$="" THEN 10\n20 PRINT ASC(K$)';

describe("turns", () => {
  test("end where the program waits, and then where it finishes", () => {
    const computer = loaded(DOUBLE);
    expect(computer.run()).toEqual({ printed: "NUMBER? ", status: "input" });
    expect(computer.answer(21)).toEqual({ printed: "21\n 42 \n", status: "ready" });
  });

  test("an error comes with the machine's words", () => {
    const { status, error } = loaded("10 GOTO 5").run();
    expect([status, error]).toEqual(["error", expect.stringMatching(/^\?UNDEF.* ERROR IN 10$/)]);
  });

  test("the cycle limit is for each turn, and ends a runaway", () => {
    const computer = loaded("10 FOR I=1 TO 100: NEXT: INPUT A: IF A THEN 10\n20 GOTO 20", { maxCycles: 100_000 });
    computer.run();
    for (let count = 0; count < 100; count++) expect(computer.answer(1).status).toBe("input");
    expect(computer.answer(0).status).toBe("cycles");
    expect(computer.run().status).toBe("input");
  });

  test("a poll takes a key, or goes on without one", () => {
    const computer = loaded(AWAIT_KEY);
    expect([computer.run().status, computer.press().status]).toEqual(["key", "key"]);
    expect(computer.press("\n")).toEqual({ printed: " 13 \n", status: "ready" });
  });

  test("a key is held for INKEY$, typed for PAUSE, and not asked for at a full screen", () => {
    const listing = '10 IF INKEY$="" THEN GO TO 10\n20 PRINT INKEY$: PAUSE 0\n30 FOR I=1 TO 50: PRINT I: NEXT I';
    const computer = loaded(listing, { machine: "spectrum" });
    expect(computer.run().status).toBe("key");
    expect(computer.press("A")).toEqual({ printed: "A\n", status: "key" });
    expect(computer.press("B")).toEqual({ printed: expect.stringMatching(/^1\n2\n.*\n50\n$/s), status: "ready" });
  });

  test("machine code that waits for a key gets one", () => {
    // Waits at $D011, reads $D010, prints it through $FFEF, and leaves for the monitor.
    const computer = loaded("0300: AD 11 D0 10 FB AD 10 D0\n0308: 20 EF FF 4C 1F FF\n300R");
    expect(computer.run().status).toBe("key");
    expect(computer.press("Z")).toEqual({ printed: expect.stringMatching(/^Z/), status: "ready" });
  });
});

describe("wrapping", () => {
  const TENS = '10 FOR I=1 TO 20: PRINT "ABCDEFGHIJ";: NEXT I\n20 PRINT: PRINT "K"\n30 END';

  test.each(["teletype", "apple1", "vic20", "c64"])("is left out of what the %s prints", (machine) => {
    expect(loaded(TENS, { machine }).run().printed.trimEnd()).toBe(`${"ABCDEFGHIJ".repeat(20)}\nK`);
  });

  test("is left out where the teletype moves a number down whole", () => {
    expect(loaded("10 FOR I=1 TO 30: PRINT 12345;: NEXT").run().printed).toBe(" 12345 ".repeat(30));
  });

  test("shows on a screen, which the teletype lacks", () => {
    const apple = loaded(TENS, { machine: "apple1" });
    apple.run();
    expect(apple.screen()).toHaveLength(24);
    expect(apple.screen()?.filter((row) => row === "ABCDEFGHIJ".repeat(4))).toHaveLength(5);
    expect(loaded(TENS).screen()).toBeUndefined();
  });
});

describe("seeds", () => {
  test.each(MACHINES.map(({ name }) => name))("on the %s, that of run acts as that of switchOn", (machine) => {
    const listing = `10 PRINT ${machine === "apple1" ? "RND(30000)" : /zx81|spectrum/.test(machine) ? "RND" : "RND(1)"}`;
    const computer = loaded(listing, { machine });
    const first = computer.run().printed;
    const other = computer.run({ seed: 4321 }).printed;
    expect(other).toBe(loaded(listing, { machine, seed: 4321 }).run().printed);
    expect(other).not.toBe(first);
    expect(computer.run().printed).toBe(first);
  });

  test("a run finds no trace of the one before", () => {
    const computer = loaded("10 POKE 40000,PEEK(40000)+1: PRINT PEEK(40000)");
    expect([computer.run().printed, computer.run().printed]).toEqual([" 1 \n", " 1 \n"]);
  });
});

describe("load", () => {
  test("takes bytes, replaces the program, and tells what was left out", () => {
    const computer = loaded("10 PRINT 1\n20 PRINT 2");
    expect(computer.load(new TextEncoder().encode("10 PRINT 3\n70000 PRINT 4"))).toEqual([
      { fileLine: 2, message: expect.stringContaining("the machine refused it") },
    ]);
    expect(computer.run().printed).toBe(" 3 \n");
  });

  test("picks the machine that a listing is for", () => {
    expect(loaded('10 PRINT "{clr}{rvon}HI": POKE 53280,0').screen()).toHaveLength(25);
  });
});

describe("a snapshot", () => {
  test("can be used again and again", () => {
    const computer = loaded(DOUBLE);
    computer.run();
    const asked = computer.snapshot();
    for (const number of [1, 2, 3]) {
      computer.restore(asked);
      expect(computer.answer(number).printed).toBe(`${number}\n ${2 * number} \n`);
    }
  });

  test("takes its machine, its program and its poll to another computer", () => {
    const computer = loaded(AWAIT_KEY, { machine: "vic20", ram: "8k" });
    computer.run();
    const other = switchOn();
    other.restore(computer.snapshot());
    expect(other.press("A")).toEqual(computer.press("A"));
    expect(other.screen()).toEqual(computer.screen());
    expect(other.run().status).toBe("key");
  });
});

describe("misuse", () => {
  test.each([
    [{ machine: "pet" }, 'There is no machine "pet". There are: teletype'],
    [{ sead: 1 }, 'switchOn has no option "sead"'],
    ["c64", "switchOn takes its options as { machine"],
    [{ seed: 1.5 }, "A seed is a whole number from 0 to 4294967295, not 1.5."],
    [{ maxCycles: 0 }, "maxCycles is a number from 1 up"],
    [{ ram: "8k" }, "needs the option machine"],
    [{ machine: "vic20", ram: "9k" }, 'no memory expansion "9k". It takes: 3k, 8k, 16k.'],
  ])("switchOn(%j) is refused", (options, message) => {
    expect(() => switchOn(options as Options)).toThrow(message);
  });

  test("a call out of turn says what to call instead", () => {
    const computer = switchOn();
    expect(() => computer.run()).toThrow("use load() first");
    computer.load(DOUBLE);
    expect(() => computer.answer(1)).toThrow("use run() first");
    computer.run();
    expect(() => computer.press("A")).toThrow("use answer()");
    computer.answer(1);
    expect(() => computer.answer(1)).toThrow("the program has finished");
  });

  test("a bad argument leaves the computer as it was", () => {
    const computer = loaded(DOUBLE);
    computer.run();
    expect(() => computer.answer("1\n2")).toThrow("one line");
    expect(() => computer.answer(Number.NaN)).toThrow("not NaN");
    expect(() => computer.answer("1€")).toThrow('The teletype has no key for "€".');
    expect(() => computer.run({ seed: -1 })).toThrow("A seed is");
    expect(() => computer.load("")).toThrow("Cannot load the listing. It is empty.");
    expect(() => computer.load([49] as never)).toThrow("a string or a Uint8Array");
    expect(() => computer.restore(structuredClone(computer.snapshot()))).toThrow("A copy will not do");
    expect(computer.answer(4).printed).toBe("4\n 8 \n");
  });
});

test("run starts afresh after a program has jammed the 6502 and wrecked its own text", () => {
  const computer = loaded('10 PRINT "SAFE"\n20 POKE 2050,0: POKE 828,2: SYS 828', { machine: "c64" });
  for (const turn of [computer.run(), computer.run()]) {
    expect(turn).toMatchObject({ printed: "SAFE\n", status: "error", error: expect.stringContaining("jammed") });
  }
});
