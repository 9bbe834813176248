/** Cuts 6502 code into blocks: straight runs that are entered at the top and left at the bottom. */
import { SHARED_END } from "../board.ts";
import type { Bus } from "../bus.ts";
import { INSTRUCTIONS, type Instruction, type Mnemonic, mayCrossPage } from "../instructions.ts";
import { GUARD, MAP_SIZE } from "../layout.ts";

/** An instruction in its place. */
export interface Step {
  instruction: Instruction;
  address: number;
  operand: number;
}

export interface Block {
  start: number;
  end: number;
  steps: Step[];
  /** The most that it can take. */
  cycles: number;
  /** Where it can go on, as far as its code tells. */
  successors: number[];
  /** How it ends: by running on into `end`, by a `JSR` that may return there, or by another branch or jump. */
  ending: "straight" | "call" | "branch" | "jump";
}

/** Rare, and they change D or I, which translated code takes for settled. */
const LEFT_TO_INTERPRETER: readonly Mnemonic[] = ["sed", "cli", "rti", "brk"];
const LONGEST_BLOCK = 100;

/** The instruction at an address, if it can be translated. */
function stepAt(bus: Bus, address: number): Step | undefined {
  const { system } = bus;
  const instruction = INSTRUCTIONS[system[address] ?? 0];
  if (!instruction || LEFT_TO_INTERPRETER.includes(instruction.mnemonic)) return undefined;
  const { kind, mode, length } = instruction;
  // Only above the shared pages, and outside the devices, does every write pass a guard.
  const isWatchable = address >= SHARED_END && !bus.isGuarded(address, GUARD.device, length - 1);
  if (!isWatchable || address + length >= MAP_SIZE) return undefined;
  let operand = 0;
  for (let offset = length - 1; offset > 0; offset--) operand = (operand << 8) | (system[address + offset] ?? 0);
  const usesDevice = mode === "abs" && kind !== "jump" && bus.isGuarded(operand, GUARD.device);
  const isPosted = kind === "write" && bus.isGuarded(operand, GUARD.posted);
  return usesDevice && !isPosted ? undefined : { instruction, address, operand };
}

function mostCycles({ instruction: { kind, mode, cycles } }: Step): number {
  return cycles + (kind === "branch" ? 2 : Number(kind === "read" && mayCrossPage(mode)));
}

function exits({ instruction, operand }: Step, end: number): Pick<Block, "successors" | "ending"> {
  const { kind, mnemonic, mode } = instruction;
  if (kind === "branch") return { successors: [(end + ((operand << 24) >> 24)) & 0xffff, end], ending: "branch" };
  if (kind !== "jump") return { successors: [end], ending: "straight" };
  return { successors: mode === "abs" ? [operand] : [], ending: mnemonic === "jsr" ? "call" : "jump" };
}

/** The blocks that begin at these addresses, or that a long one among them runs into. Each stops short of the next. */
export function findBlocks(bus: Bus, starts: Iterable<number>): Map<number, Block> {
  const blocks = new Map<number, Block>();
  const leaders = new Set(starts);
  for (const start of leaders) {
    const steps: Step[] = [];
    let end = start;
    for (let step = stepAt(bus, end); step; step = leaders.has(end) ? undefined : stepAt(bus, end)) {
      steps.push(step);
      end += step.instruction.length;
      if (step.instruction.kind === "branch" || step.instruction.kind === "jump") break;
      if (steps.length === LONGEST_BLOCK) leaders.add(end);
    }
    const last = steps.at(-1);
    const cycles = steps.reduce((total, step) => total + mostCycles(step), 0);
    if (last) blocks.set(start, { start, end, steps, cycles, ...exits(last, end) });
  }
  return blocks;
}
