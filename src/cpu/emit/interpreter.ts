/**
 * The interpreter: a loop around one table of branches. Nothing in that loop makes a call, so the engine can keep the
 * 6502 in registers. Whatever needs the host ends the run, with an `EXIT` that says why.
 */
import { INSTRUCTIONS, type Instruction } from "../instructions.ts";
import { EXIT, LAYOUT } from "../layout.ts";
import { encodeModule } from "../wasm/module.ts";
import {
  block,
  branch,
  branchByIndex,
  call,
  callByIndex,
  loop,
  type Statement,
  sections,
  store32,
  when,
} from "../wasm/statements.ts";
import {
  add,
  and,
  atMost,
  greater,
  load8,
  load16,
  load32,
  not,
  shiftLeft,
  shiftRight,
  subtract,
  type Value,
} from "../wasm/values.ts";
import { byteAt } from "./addressing.ts";
import { execute } from "./instruction.ts";
import type { Site } from "./site.ts";
import {
  addressOf,
  budget,
  decimal,
  LOCAL_COUNT,
  loadRegisters,
  lowWord,
  pc,
  saveRegisters,
  shared,
  source,
  spend,
  target,
  word,
} from "./state.ts";

const RESUME = Symbol("resume");
const LEAVE = Symbol("leave");
const NEXT = Symbol("next");
const CALL = Symbol("call");

const GROUP_BITS = 3;

const unit = shared("unit");

const stopNow = (exit: number): Statement => [shared("exit").set(exit), branch(LEAVE)];

/** Empties the budget, so that the test which every instruction makes anyway ends the run. */
const stopAfterInstruction = (exit: number): Statement => [
  shared("exit").set(exit),
  shared("withheld").set(budget),
  budget.set(0),
];

/** After a branch or a jump: leaves for translated code if there is some, and else counts the visit. */
const arrive: Statement = [
  when(load8(LAYOUT.owners, pc), when(not(decimal), [unit.set(load8(LAYOUT.owners, pc)), branch(LEAVE)])),
  store32(LAYOUT.arrivals, shiftLeft(pc, 2), add(load32(LAYOUT.arrivals, shiftLeft(pc, 2)), 1)),
];

function handler(instruction: Instruction | undefined, allFar: boolean, probe: Statement): Statement {
  // In the machine map, a BRK is the host's business: it changes maps.
  if (!instruction || (allFar && instruction.mnemonic === "brk")) return stopNow(EXIT.jam);
  const fetch = (offset: number): Value => byteAt(lowWord(add(pc, offset)), true);
  const byte = allFar ? fetch(1) : load8(1, pc);
  const next = add(pc, instruction.length);
  const endsBlock = !allFar && (instruction.kind === "branch" || instruction.kind === "jump");
  const site: Site = {
    byte,
    word: allFar ? word(byte, fetch(2)) : load16(1, pc),
    next: allFar ? lowWord(next) : next,
    allFar,
    decimal,
    far: load8(LAYOUT.farPointers, byte),
    mayTrap: () => true,
    mayPost: true,
    farMayTrap: true,
    // The instruction runs twice: first to ask the host, then to take the answer.
    trapRead: (address, cycles) => [
      when(not(shared("answered")), [
        shared("trapAddress").set(address),
        shared("trapCycles").set(cycles),
        stopNow(EXIT.read),
      ]),
      shared("answered").set(0),
      source.set(addressOf("trapData")),
    ],
    trapWrite: (address) => [
      shared("trapAddress").set(address),
      target.set(addressOf("trapData")),
      stopAfterInstruction(EXIT.write),
    ],
    trapUnmask: stopAfterInstruction,
    jump: (destination) => [pc.set(destination), spend(instruction.cycles), endsBlock ? arrive : [], branch(NEXT)],
  };
  return [probe, execute(instruction, site), instruction.kind === "jump" ? [] : site.jump(site.next)];
}

/** Runs instructions for as long as their opcodes are among `count` from `first`. */
function interpret(
  first: number,
  count: number,
  { allFar = false, probe = [] as Statement, instructions = INSTRUCTIONS },
): Statement {
  const opcode = byteAt(pc, allFar);
  const handlers = instructions.slice(first, first + count).map((instruction) => ({
    label: Symbol(instruction?.mnemonic),
    body: handler(instruction, allFar, probe),
  }));
  const labels = handlers.map(({ label }) => label);
  const dispatch = branchByIndex(subtract(opcode, first), count < INSTRUCTIONS.length ? [...labels, LEAVE] : labels);
  const steps = loop(NEXT, when(atMost(budget, 0), branch(LEAVE)), sections(dispatch, handlers));
  return [loadRegisters, block(LEAVE, steps), saveRegisters];
}

/** Each unit names the next. The last names none, so the interpreter always has the last word. */
const runUnits = loop(CALL, callByIndex(unit), when(unit, branch(CALL)));

/** A tool may give a `probe`, which is emitted ahead of every instruction, and fewer `instructions`: the rest jam. */
export function emitInterpreter(probe?: Statement, instructions = INSTRUCTIONS): Uint8Array<ArrayBuffer> {
  const all = interpret(0, INSTRUCTIONS.length, { probe, instructions });
  return encodeModule(LOCAL_COUNT, loop(RESUME, all, when(unit, [runUnits, branch(RESUME)])));
}

/** For a program's own machine code, which runs wholly in the machine map and is never translated. */
export function emitMachineMapInterpreter(): Uint8Array<ArrayBuffer> {
  return encodeModule(LOCAL_COUNT, interpret(0, INSTRUCTIONS.length, { allFar: true }));
}

/**
 * The same interpreter in many small functions, for short runs. It is slower, but V8 sets about optimising the one
 * large function at once, which takes longer than starting Node, and Node cannot exit until that is done.
 */
export function emitStarter(probe?: Statement): Uint8Array<ArrayBuffer> {
  const size = 1 << GROUP_BITS;
  const groups = Array.from({ length: INSTRUCTIONS.length / size }, (_, group) =>
    interpret(group * size, size, { probe }),
  );
  const calls = groups.map((_, group) => ({ label: Symbol(group), body: [call(1 + group), branch(LEAVE)] }));
  const dispatch = branchByIndex(
    shiftRight(load8(0, shared("pc")), GROUP_BITS),
    calls.map(({ label }) => label),
  );
  const goesOn = and(not(shared("exit")), greater(shared("budget"), 0));
  const driver = loop(
    RESUME,
    block(LEAVE, sections(dispatch, calls)),
    when(unit, runUnits),
    when(goesOn, branch(RESUME)),
  );
  return encodeModule(LOCAL_COUNT, driver, ...groups);
}
