/** The chips as listings use them: from BASIC, with the ROM's own settings in their registers. */
import { describe, expect, test } from "vitest";
import { type Controls, JOYSTICK, NOTHING_HELD } from "../../devices/keyboard.ts";
import type { Session } from "../../session/index.ts";
import { loudness, pitch } from "../../testing/chips.ts";
import { run, screenOf, start } from "../../testing/commodore.ts";
import type { Machine } from "../machine.ts";
import { c64 } from "./c64/c64.ts";
import { NTSC_CLOCK } from "./timing.ts";
import { vic20 } from "./vic20/vic20.ts";

const RATE = 48_000;

/** The program must be one that never ends. */
function runFor(seconds: number, session: Session): Session {
  const until = session.cycles + seconds * NTSC_CLOCK;
  while (session.cycles < until) session.runInRealTime(until - session.cycles);
  return session;
}

function hear(seconds: number, session: Session): Float32Array {
  return runFor(seconds, session).sound?.take(RATE) ?? expect.unreachable();
}

/** The start of one row of pixels inside the border, a hex digit each. */
function pixels(session: Session, y: number, count: number): string {
  const picture = runFor(2, session).screen?.picture?.() ?? expect.unreachable();
  const first = (picture.textArea.top + y) * picture.width + picture.textArea.left;
  return Array.from(picture.pixels.subarray(first, first + count), (colour) => colour.toString(16)).join("");
}

function holding(controls: Partial<Controls>, machine: Machine, program: string): string {
  const session = start(machine, `FOR T=0 TO 2:WAIT 162,1,PEEK(162):NEXT|${program}:WAIT 198,1`);
  session.held = { ...NOTHING_HELD, ...controls };
  return screenOf(runFor(0.2, session));
}

describe("pictures", () => {
  test("the C64 shows a font that was copied to RAM and changed", () => {
    const session = start(
      c64,
      "POKE 56334,0:POKE 1,51:FOR I=0 TO 7:POKE 12296+I,255-PEEK(53256+I):NEXT:POKE 1,55:POKE 56334,1|" +
        'POKE 53272,28:PRINT"{wht}A":WAIT 198,1',
    );
    expect(pixels(session, 4, 8)).toBe("16666661");
  });

  test("a bitmap at 8192", () => {
    const session = start(c64, "POKE 53272,24:POKE 53265,59:POKE 1024,2*16+7:POKE 8192+3,129:WAIT 198,1");
    expect(pixels(session, 3, 8)).toBe("27777772");
  });

  test("a sprite at 24, 50 is in the top left corner", () => {
    const session = start(
      c64,
      "V=53248:POKE 704,160:POKE 2040,11:POKE V+39,5:POKE V,24:POKE V+1,50:POKE V+21,1:WAIT 198,1",
    );
    expect(pixels(session, 0, 4)).toBe("5656");
  });

  test("the VIC-20 shows characters from 7168, and letters as reversed codes", () => {
    const session = start(vic20, 'POKE 7168,240:POKE 36869,255:PRINT"{red}@{rvon}T":WAIT 198,1');
    expect(pixels(session, 0, 16)).toBe("2222111112222221");
  });
});

test("a sprite stops where it meets a wall, with no picture drawn", () => {
  const program =
    "V=53248:POKE 832,128:POKE 2040,13:POKE 1024+45,160:POKE V+1,60:POKE V+21,1|" +
    "X=X+1:POKE V,X:IF PEEK(V+31)=0 THEN 20|PRINT X";
  expect(run(c64, program)).toBe(" 64");
});

describe("sound", () => {
  test("the VIC-20 holds a note", () => {
    const session = start(vic20, "POKE 36878,15:POKE 36875,237:WAIT 198,1");
    hear(0.2, session);
    expect(pitch(hear(0.2, session), RATE)).toBeCloseTo(443.9, 0);
  });

  test("the C64 plays concert A, and lets it die away", () => {
    const session = start(
      c64,
      "S=54272:POKE S+24,15:POKE S+6,249:POKE S,50:POKE S+1,28:POKE S+4,17|WAIT 198,1:POKE S+4,16:WAIT 198,2",
    );
    hear(0.2, session);
    const held = hear(0.2, session);
    expect(pitch(held, RATE)).toBeCloseTo(440, 0);
    session.type("X");
    expect(loudness(hear(0.2, session)) / loudness(held)).toBeCloseTo(0.6, 1);
    expect(loudness(hear(1, session)) / loudness(held)).toBeLessThan(0.01);
  });
});

describe("controls", () => {
  const joystick = JOYSTICK.up | JOYSTICK.right;

  test("the C64's joystick is not taken for a key", () => {
    expect(holding({ joystick }, c64, "PRINT PEEK(56320);PEEK(56321);PEEK(197);PEEK(653)")).toBe(" 118  246  64  0");
  });

  test("the VIC-20's joystick", () => {
    expect(holding({ joystick }, vic20, "POKE 37154,127:PRINT PEEK(37137);PEEK(37152)")).toBe(" 122  119");
  });

  test.each([
    [c64, " 59  1"],
    [vic20, " 56  1"],
  ])("a held quotation mark is Shift and 2 (%#)", (machine, shown) => {
    expect(holding({ key: 34 }, machine, "PRINT PEEK(197);PEEK(653)")).toBe(shown);
  });

  test.each([
    ["A", 65, joystick, " 10  0"],
    ["cursor left", 157, JOYSTICK.left, " 2  1"],
    ["space", 32, JOYSTICK.fire | JOYSTICK.right, " 60  0"],
  ])("%s shows while the joystick pulls on the same port", (_name, key, joystick, shown) => {
    expect(holding({ key, joystick }, c64, "PRINT PEEK(197);PEEK(653)")).toBe(shown);
  });
});

describe("time", () => {
  function jiffiesIn(seconds: number, machine: Machine, first: string): number {
    const session = start(machine, `${first}|PRINT"{home}";TI:GOTO 20`);
    const before = Number(screenOf(runFor(0.2, session)));
    return Number(screenOf(runFor(seconds, session))) - before;
  }

  test.each([
    ["as it starts", c64, "X=0", 120],
    ["as it starts", vic20, "X=0", 120],
    ["with the timer stopped", c64, "POKE 56334,0", 0],
    ["with the timer masked", vic20, "POKE 37166,127", 0],
    ["with the timer twice as fast", c64, "POKE 56325,33", 238],
  ])("TI over two seconds, %s (%#)", (_when, machine, first, jiffies) => {
    expect(Math.abs(jiffiesIn(2, machine, first) - jiffies)).toBeLessThanOrEqual(1);
  });

  test("a program can wait for the raster", () => {
    expect(run(c64, "T=TI:FOR I=1 TO 61:WAIT 53265,128:WAIT 53265,128,128:NEXT:PRINT INT((TI-T)/10)")).toBe(" 6");
  });
});
