/**
 * The interpreter: a loop around one table of branches. It calls nothing, so the engine can keep the 6502 in
 * registers. Whatever needs the host ends the run, with an `EXIT` that says why.
 */
import { INSTRUCTIONS, type Instruction } from "../instructions.ts";
import { EXIT, LAYOUT } from "../layout.ts";
import { encodeModule } from "../wasm/module.ts";
import { block, branch, branchByIndex, loop, type Statement, sections, when } from "../wasm/statements.ts";
import { add, atMost, load8, load16, not } from "../wasm/values.ts";
import { execute } from "./instruction.ts";
import type { Site } from "./site.ts";
import { addressOf, budget, decimal, LOCAL_COUNT, loadRegisters, pc, saveRegisters, shared, spend } from "./state.ts";

const STOP = Symbol("stop");
const NEXT = Symbol("next");

const stopNow = (exit: number): Statement => [shared("exit").set(exit), branch(STOP)];

/** Empties the budget, so that the test which every instruction makes anyway ends the run. */
const stopAfterInstruction = (exit: number): Statement => [
  shared("exit").set(exit),
  shared("withheld").set(budget),
  budget.set(0),
];

function handler(instruction: Instruction): Statement {
  const byte = load8(1, pc);
  const site: Site = {
    byte,
    word: load16(1, pc),
    next: add(pc, instruction.length),
    decimal,
    far: load8(LAYOUT.farPointers, byte),
    mayTrap: () => true,
    // The instruction runs twice: first to ask the host, then to take the answer.
    trapRead: ({ address, location, cycles }) => [
      when(not(shared("answered")), [
        shared("trapAddress").set(address),
        shared("trapCycles").set(cycles),
        stopNow(EXIT.read),
      ]),
      shared("answered").set(0),
      location.set(addressOf("trapData")),
    ],
    trapWrite: ({ address, location }) => [
      shared("trapAddress").set(address),
      location.set(addressOf("trapData")),
      stopAfterInstruction(EXIT.write),
    ],
    trapUnmask: stopAfterInstruction,
    jump: (destination) => [pc.set(destination), spend(instruction.cycles), branch(NEXT)],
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
  return encodeModule(LOCAL_COUNT, [
    loadRegisters,
    block(STOP, loop(NEXT, when(atMost(budget, 0), branch(STOP)), sections(dispatch, handlers))),
    saveRegisters,
  ]);
}
