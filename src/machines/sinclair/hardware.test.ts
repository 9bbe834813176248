import { describe, expect, test } from "vitest";
import { JOYSTICK, type Machine, NOTHING_HELD, type Session } from "../../session/index.ts";
import { finish, run, screenOf, spectrum, start, zx81 } from "../../testing/sinclair.ts";
import { CLOCK } from "./parts.ts";

const ended = (machine: Machine, program: string): Session => {
  const { session } = start(machine, program);
  finish(session);
  return session;
};

/** The colour at a point, counted from the top left of the text. */
function colourAt(session: Session, x: number, y: number): number | undefined {
  const picture = session.screen?.picture?.();
  if (!picture) return undefined;
  const { pixels, palette, width, textArea } = picture;
  return palette[pixels[(textArea.top + y) * width + textArea.left + x] ?? 0];
}

/** The Spectrum's black points, as PLOT counts them. */
function inkOf(program: string): { x: number; y: number }[] {
  const { pixels = [], width = 0, textArea = { left: 0, top: 0 } } = ended(spectrum, program).screen?.picture?.() ?? {};
  const pointOf = (at: number) => ({ x: (at % width) - textArea.left, y: 175 - Math.floor(at / width) + textArea.top });
  return Array.from(pixels).flatMap((colour, at) => (colour === 0 ? [pointOf(at)] : []));
}

const hold = (session: Session, character: string): void => {
  session.held = { ...NOTHING_HELD, key: session.machine.characters.keyFor(character) ?? 0 };
};

describe.each([zx81, spectrum])("on the $title", (machine) => {
  test("INKEY$ sees a key for as long as it is held, and one that is only typed for a moment", () => {
    const { session } = start(machine, 'PRINT AT 0,0;"(";INKEY$;") "|GOTO 10');
    const seenAfter = (frames: number): string => {
      session.runUntilWaiting((frames * CLOCK) / 50);
      return screenOf(session);
    };
    hold(session, " ");
    expect(seenAfter(20)).toBe("( )");
    hold(session, "Q");
    expect(seenAfter(20)).toBe("(Q)");
    session.held = NOTHING_HELD;
    expect(seenAfter(1)).toBe("()");
    session.type("Z");
    expect([seenAfter(2), seenAfter(10)]).toEqual(["(Z)", "()"]);
  });

  test("PAUSE counts fiftieths of a second at any speed, and a key ends it", () => {
    const seconds = (program: string): number => ended(machine, program).commandCycles / CLOCK;
    expect(seconds("PAUSE 100") - seconds("REM")).toBeCloseTo(2, 1);
    const { session } = start(machine, "PAUSE 1000");
    session.runUntilWaiting(CLOCK);
    hold(session, "A");
    expect(session.runUntilWaiting(CLOCK / 10)).toBe("waiting");
  });

  test("a snapshot goes on as the original does", () => {
    const { session } = start(machine, "FOR I=1 TO 9|PAUSE 2|PRINT RND|NEXT I");
    session.run(400_000);
    const snapshot = structuredClone(session.snapshot());
    const first = [finish(session), session.cycles];
    session.restore(snapshot);
    expect([finish(session), session.cycles]).toEqual(first);
  });
});

test.each([
  [spectrum, "REM", 4.0, { 'PRINT AT 1,1;"ELEVEN LONG"': 10, "PRINT AT 1,1;I": 15, "LET A=SIN I": 44, CLS: 48 }],
  [zx81, "FAST", 4.2, { 'PRINT AT 1,1;"ELEVEN LONG"': 17, "PRINT AT 1,1;I": 140, "LET A=RND": 13, CLS: 90 }],
  [zx81, "SLOW", 16.8, {}],
])("period speed keeps the old milliseconds (%#)", (machine, mode, step, statements) => {
  const turn = (body: string): number => {
    const { session } = start(machine, `${mode}|FOR I=1 TO 400|${body}NEXT I`, { paced: true });
    finish(session);
    return (1000 * session.commandCycles) / CLOCK / 400;
  };
  const empty = turn("");
  expect(empty / step).toBeCloseTo(1, 1);
  for (const [statement, time] of Object.entries(statements)) {
    expect((turn(`${statement}|`) - empty) / time).toBeCloseTo(1, 1);
  }
});

describe("the Spectrum", () => {
  test("paints ink, paper, bright and the border, and flashes", () => {
    const session = ended(spectrum, 'BORDER 1: PRINT INK 2; PAPER 6;"▌"; BRIGHT 1; FLASH 1;"█"');
    expect([-1, 0, 4].map((x) => colourAt(session, x, 0))).toEqual([0x0000d7, 0xd70000, 0xd7d700]);
    const before = colourAt(session, 8, 0);
    for (const until = session.cycles + 0.32 * CLOCK; session.cycles < until; )
      session.runInRealTime(until - session.cycles);
    expect([before, colourAt(session, 8, 0)].sort()).toEqual([0xff0000, 0xffff00].sort());
  });

  test.each([
    ['PRINT INK 3; BRIGHT 1;"A";AT 0,0; INK 8; BRIGHT 8; PAPER 1;"A";ATTR (0,0)', "A75"],
    ['PRINT PAPER 6; INK 9;"A"; INK 1; PAPER 9;"B";ATTR (0,0);ATTR (0,1)', "AB4857"],
    ["INK 2: PAPER 4: PLOT 255,0: LET a=ATTR (21,31): CLS : PRINT a;PEEK 23693", "5834"],
    ['PRINT INVERSE 1;"k";SCREEN$ (0,0);"▚";LEN SCREEN$ (0,2)', "kk▞0"],
    ['POKE USR "b",1: PRINT CHR$ 144;CHR$ 145', "A▒"],
    ['POKE 23606,8: PRINT "HAL"', "IBM"],
    ['POKE 23688,30: POKE 23689,23: PRINT "x"', "|   x"],
    ["POKE 23672,0: PAUSE 25: PRINT INT (PEEK 23672/5)", "5"],
    ["POKE 15616,1: PRINT PEEK 15616", "0"],
  ])("%s", (program, screen) => {
    expect(run(spectrum, program)).toBe(`${screen} 0/10`);
  });

  test("draws a line with one point for each step of its longer side", () => {
    const points = inkOf("PLOT 200,10: DRAW -30,90");
    expect(points).toHaveLength(91);
    for (const { x, y } of points) expect(Math.abs(x - (200 - (y - 10) / 3))).toBeLessThanOrEqual(0.5);
  });

  test.each([1, 2, 7, 40, 87])("draws a circle of radius %i with no point twice", (radius) => {
    const points = inkOf(`CIRCLE 128,88,${radius}`);
    expect(points.length).toBeGreaterThanOrEqual(4 * radius);
    for (const { x, y } of points) expect(Math.abs(Math.hypot(x - 128, y - 88) - radius)).toBeLessThan(0.6);
    expect(inkOf(`CIRCLE OVER 1;128,88,${radius}`)).toEqual(points);
  });

  test("bends an arc anticlockwise, and ends it exactly", () => {
    const points = inkOf("PLOT 60,100: DRAW 120,0,PI");
    expect(points).toContainEqual({ x: 180, y: 100 });
    for (const { x, y } of points) expect(Math.abs(Math.hypot(x - 120, Math.min(y - 100, 0)) - 60)).toBeLessThan(1.5);
    expect(Math.min(...points.map(({ y }) => y))).toBe(40);
  });

  test.each(["PLOT 250,0: DRAW 6,0", "DRAW -1,0", "DRAW 0,176", "CIRCLE 10,88,11", "BEEP 11,0", "BEEP 1,-61"])(
    "%s is out of range",
    (program) => expect(run(spectrum, program)).toMatch(/B\/10$/),
  );

  test.each([
    [9, 440],
    [-12, 130.8],
  ])("BEEP .2,%i sounds %d hertz for that long", (pitch, hertz) => {
    const rate = 48_000;
    const samples = ended(spectrum, `BEEP .2,${pitch}`).sound?.take(rate) ?? new Float32Array();
    const rises = samples.filter((level, at) => level > 0.05 && (samples[at - 1] ?? 0) <= 0.05).length;
    expect(Math.abs(rises - 0.2 * hertz)).toBeLessThanOrEqual(2);
  });

  test("IN reads the rows of keys and the joystick, and 23560 the last key", () => {
    const { session } = start(spectrum, 'PRINT IN 65022;" ";IN 64510;" ";IN 31;" ";PEEK 23560');
    session.held = { ...NOTHING_HELD, key: 100, joystick: JOYSTICK.left | JOYSTICK.fire };
    session.runUntilWaiting();
    expect(screenOf(session)).toMatch(/^187 191 18 100\|/);
  });
});

describe("the ZX81", () => {
  test.each([
    ["PLOT 0,43|PLOT 1,42|PLOT 2,42|PLOT 3,42|PLOT 3,43|UNPLOT 2,42|PRINT 1", "▚▐1 0/70"],
    ['PRINT "ABCDEF";AT 0,0;"X";TAB 3;"Y"', "XBCYEF 0/10"],
    ['PRINT "A"|PRINT "B"|SCROLL|PRINT "C"', `B${"|".repeat(21)}C 0/40`],
    ["POKE PEEK 16396+256*PEEK 16397+35,166|PRINT CHR$ 8", "▒| A 0/20"],
    ['PRINT AT 1,1;"Z";AT 1,1;|LET C=PEEK (PEEK 16398+256*PEEK 16399)|PRINT C', "| 63 0/30"],
    ["POKE 16418,0|PRINT AT 23,0;1", "0/20"],
    ["POKE 16436,255|PAUSE 25|PRINT INT ((255-PEEK 16436)/5)", "5 0/30"],
  ])("%s", (program, outcome) => {
    expect(run(zx81, program)).toBe(outcome);
  });

  test("shows no picture while it works in FAST mode", () => {
    const { session } = start(zx81, 'PRINT "▌"|FAST|IF INKEY$="" THEN GOTO 30');
    session.runUntilWaiting(CLOCK);
    expect(colourAt(session, 0, 0)).toBe(colourAt(session, 4, 0));
    hold(session, "A");
    session.runUntilWaiting(CLOCK);
    expect(colourAt(session, 0, 0)).toBeLessThan(colourAt(session, 4, 0) ?? 0);
  });

  test("has the held key's row and column at 16421", () => {
    const { session } = start(zx81, 'PRINT PEEK 16421;" ";PEEK 16422');
    hold(session, "d");
    session.runUntilWaiting();
    expect(screenOf(session)).toMatch(/^253 247\|/);
  });
});
