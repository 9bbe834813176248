/** Shows that each check can fail, by giving it a ROM with that very fault. */
import { expect, test } from "vitest";
import { Symbols } from "../debugger/symbols.ts";
import { JOURNAL } from "../devices/registers.ts";
import { wordBytes } from "../listing/bytes.ts";
import { UnreadableError } from "../listing/index.ts";
import { SYSTEM_MAP } from "../machines/system-map.ts";
import { linkTo } from "../testing/sharing.ts";
import { Fuzzer } from "./fuzzer.ts";
import { acceptRefusal } from "./reading.ts";
import type { Step } from "./steps.ts";
import { TARGETS, type Target } from "./targets.ts";

const [teletype] = TARGETS.get("teletype") as [Target];
const symbols = new Symbols("teletype");
const at = (name: string): number => symbols.addressOf(name);
const [RTS, JMP, STA, STA_INDIRECT, LDY, INC] = [0x60, 0x4c, 0x8d, 0x91, 0xa0, 0xe6];

function spoiled(routine: string, code: readonly number[]): Target {
  function switchOn(seed: number) {
    const sound = teletype.machine.switchOn(seed);
    const rom = sound.rom.slice();
    rom.set(code, at(routine) - sound.cpu.romStart);
    return sound.withRom(rom);
  }
  return { ...teletype, machine: { ...teletype.machine, switchOn } };
}

const STEPS: Step[] = [{ paste: "10 REM" }, { paste: "20 A=SQR(2)" }, { paste: "RUN" }, { press: "reset" }];
const play = (target: Target, steps = STEPS) => new Fuzzer({ seed: 1 }).play({ target, steps });

test("a sound ROM passes", async () => {
  expect(await play(teletype)).toBeUndefined();
});

const PUSH_A_PAGE = [0xa2, 0x00, 0x48, 0xca, 0xd0, 0xfc];

test.each([
  ["a jam", "squareRoot", [0x02], /jammed on opcode \$02/],
  ["a BRK", "squareRoot", [0x00, 0x00, RTS], /jammed on opcode \$00/],
  ["an undocumented opcode", "squareRoot", [0x1a, RTS], /jammed on opcode \$1A/],
  ["a stack that wraps", "squareRoot", [...PUSH_A_PAGE, JMP, ...wordBytes(at("raiseSyntax"))], /stack wrapped/],
  ["a write to the ROM", "squareRoot", [STA, 0xf0, 0xff, RTS], /wrote to itself/],
  ["a stray write", "squareRoot", [0xee, 0x80, 0x02, RTS], /wrote to \$280/],
  ["a write to the text", "squareRoot", [LDY, 4, STA_INDIRECT, at("programStart"), RTS], /program changed/],
  ["a pointer out of place", "squareRoot", [INC, at("stringsStart") + 1, RTS], /overlap/],
  ["a loop that ignores Break", "squareRoot", [JMP, ...wordBytes(at("squareRoot"))], /Break did not/],
  ["lines that Reset loses", "journalTypedLine", [STA, ...wordBytes(SYSTEM_MAP.journal + JOURNAL.line), RTS], /LIST/],
  ["a wrong result", "loadText", [RTS], /known program/],
])("%s is found", async (_, routine, code, fault) => {
  expect(await play(spoiled(routine, code))).toMatch(fault);
});

test("so are a host that throws, and a link that gives another program", async () => {
  expect(() => acceptRefusal(new TypeError("No."))).toThrow(TypeError);
  expect(() => acceptRefusal(new UnreadableError("It ends in line undefined."))).toThrow(/unclear/);
  const [link, sound] = await Promise.all([linkTo("teletype", "1 END"), linkTo("teletype", "2 END")]);
  expect(await play(teletype, [{ link, sound }])).toMatch(/another program/);
});

test("a failure is cut down, and says how to play it again", async () => {
  const each = { number: 5, kind: "soup", target: spoiled("squareRoot", [0x02]), steps: STEPS } as const;
  const fuzzer = new Fuzzer({ seed: 1 });
  const [, ...rest] = (await fuzzer.describe(each, (await fuzzer.play(each)) ?? "")).split("\n");
  expect(rest.map((row) => row.trim())).toEqual([
    '{"paste":"A=SQR(2)"}',
    "npm run fuzz -- --seed 1 --machine teletype --kind soup --case 5",
  ]);
});
