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
  callByIndex,
  loop,
  type Statement,
  sections,
  store32,
  when,
} from "../wasm/statements.ts";
import { add, atMost, load8, load16, load32, not, shiftLeft } from "../wasm/values.ts";
import { execute } from "./instruction.ts";
import type { Site } from "./site.ts";
import {
  addressOf,
  budget,
  decimal,
  LOCAL_COUNT,
  loadRegisters,
  pc,
  saveRegisters,
  shared,
  source,
  spend,
  target,
} from "./state.ts";

const RESUME = Symbol("resume");
const LEAVE = Symbol("leave");
const NEXT = Symbol("next");
const CALL = Symbol("call");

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

function handler(instruction: Instruction): Statement {
  const byte = load8(1, pc);
  const endsBlock = instruction.kind === "branch" || instruction.kind === "jump";
  const site: Site = {
    byte,
    word: load16(1, pc),
    next: add(pc, instruction.length),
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
  return [execute(instruction, site), instruction.kind === "jump" ? [] : site.jump(site.next)];
}

export function emitInterpreter(): Uint8Array<ArrayBuffer> {
  const handlers = INSTRUCTIONS.map((instruction, opcode) => ({
    label: Symbol(opcode),
    body: instruction ? handler(instruction) : stopNow(EXIT.jam),
  }));
  const dispatch = branchByIndex(
    load8(0, pc),
    handlers.map(({ label }) => label),
  );
  const interpret = loop(NEXT, when(atMost(budget, 0), branch(LEAVE)), sections(dispatch, handlers));
  // Each unit names the next. The last one names none, so the interpreter always has the last word.
  const runUnits = loop(CALL, callByIndex(unit), when(unit, branch(CALL)));
  return encodeModule(
    LOCAL_COUNT,
    loop(RESUME, loadRegisters, block(LEAVE, interpret), saveRegisters, when(unit, [runUnits, branch(RESUME)])),
  );
}
