/**
 * Emits a unit: blocks of 6502 code as one WebAssembly function.
 *
 * A unit does only what is plain. Before an instruction that would trap, and wherever the budget might run out, it
 * hands over to the interpreter. So it needs no way to stop part-way, and a run ends on the same cycle with it or not.
 */
import type { Bus } from "../bus.ts";
import { execute } from "../emit/instruction.ts";
import type { Site } from "../emit/site.ts";
import { budget, decimal, entry, LOCAL_COUNT, loadRegisters, pc, saveRegisters, shared, spend } from "../emit/state.ts";
import { GUARD, LAYOUT, MAP_SIZE, PAGE_SIZE, STACK } from "../layout.ts";
import { encodeModule } from "../wasm/module.ts";
import {
  branch,
  branchByIndex,
  block as enclose,
  loop,
  type Section,
  type Statement,
  sections,
  when,
} from "../wasm/statements.ts";
import { atMost, load8, type Value } from "../wasm/values.ts";
import type { Label } from "../wasm/writer.ts";
import type { Block, Step } from "./blocks.ts";
import type { Part, Structure } from "./structure.ts";

const DONE = Symbol("done");
const ELSEWHERE = Symbol("elsewhere");
const DISPATCH = Symbol("dispatch");

const interpretFrom = (address: number): Statement => [pc.set(address), entry.set(0), branch(DONE)];

interface Placed {
  block: Block;
  /** Its place in the function, from the top. */
  rank: number;
  label: Label;
  /** Set if it is the top of a loop. */
  again: Label | undefined;
  /** Its number among the entries, or 0. */
  number: number;
}

class UnitEmitter {
  private readonly placed = new Map<number, Placed>();
  private readonly reaches = new Map<Block, number>();
  private readonly entries: Block[];

  constructor(
    private readonly bus: Bus,
    private readonly unit: number,
    private readonly structure: Structure,
  ) {
    this.entries = [...structure.entries];
    this.place(structure.parts);
  }

  emit(): Statement {
    const table = [ELSEWHERE, ...this.entries.map((block) => this.placeOf(block).label)];
    const dispatch = loop(DISPATCH, sections(branchByIndex(entry, table), this.sections(this.structure.parts)));
    return [
      loadRegisters,
      entry.set(this.entryAt(pc)),
      enclose(DONE, enclose(ELSEWHERE, dispatch), entry.set(load8(LAYOUT.owners, pc))),
      shared("unit").set(entry),
      saveRegisters,
    ];
  }

  private place(parts: readonly Part[]): void {
    for (const { block, loop } of parts) {
      const [label, again] = [Symbol(block.start), loop && Symbol(block.start)];
      this.placed.set(block.start, {
        block,
        rank: this.placed.size,
        label,
        again,
        number: this.entries.indexOf(block) + 1,
      });
      if (loop) this.place(loop);
    }
  }

  private placeOf(block: Block): Placed {
    return this.placed.get(block.start) as Placed;
  }

  private entryAt(address: Value): Value {
    return load8(LAYOUT.entries + this.unit * MAP_SIZE, address);
  }

  private sections(parts: readonly Part[]): Section[] {
    return parts.map(({ block, loop: rest = [] }) => {
      const { label, again } = this.placeOf(block);
      const body = this.block(block);
      return { label, body: again ? loop(again, sections(body, this.sections(rest))) : body };
    });
  }

  /** Every cycle in the code passes an entry or the top of a loop, so only those look at the budget. */
  private checksBudget({ number, again }: Placed): boolean {
    return number > 0 || again !== undefined;
  }

  /** The most cycles from the start of a block to the next look at the budget. */
  private reach(block: Block): number {
    let cycles = this.reaches.get(block);
    if (cycles === undefined) {
      const unchecked = block.successors
        .flatMap((start) => this.placed.get(start) ?? [])
        .filter((next) => !this.checksBudget(next));
      cycles = block.cycles + Math.max(0, ...unchecked.map((next) => this.reach(next.block)));
      this.reaches.set(block, cycles);
    }
    return cycles;
  }

  private block(block: Block): Statement {
    const code: Statement[] = [];
    if (this.checksBudget(this.placeOf(block)))
      code.push(when(atMost(budget, this.reach(block)), interpretFrom(block.start)));
    let owed = 0; // cycles are spent in one sum, on the way out
    for (const step of block.steps) {
      const { instruction, address } = step;
      code.push(execute(instruction, this.site(block, step, owed)));
      owed += instruction.cycles;
      if (instruction.mnemonic === "plp") code.push(when(decimal, [spend(owed), interpretFrom(address + 1)]));
    }
    if (block.ending === "straight" || block.ending === "branch") code.push(spend(owed), this.jump(block, block.end));
    return code;
  }

  private site(block: Block, { instruction, address, operand }: Step, owed: number): Site {
    const { board, farPointers } = this.bus;
    const handOver = (): Statement => [spend(owed), interpretFrom(address)];
    return {
      byte: operand & 0xff,
      word: operand,
      next: address + instruction.length,
      decimal: 0,
      far: farPointers[operand & 0xff] ?? 0,
      mayTrap: (access, first, reach) => this.mayTrap(access, first, reach),
      mayPost: this.bus.isGuarded(operand, GUARD.posted),
      farMayTrap: board.machine?.io !== undefined,
      trapRead: handOver,
      trapWrite: handOver,
      trapUnmask: handOver,
      jump: (destination) => [spend(owed + instruction.cycles), this.jump(block, destination)],
    };
  }

  private mayTrap(access: "read" | "write", first: Value, reach: number): boolean {
    if (typeof first !== "number" || first + reach >= MAP_SIZE) return true;
    if (access === "write") return first + reach >= STACK + PAGE_SIZE; // any other RAM may come to hold translated code
    return this.bus.isGuarded(first, GUARD.device, reach);
  }

  private jump(from: Block, destination: Value): Statement {
    if (typeof destination !== "number") return [pc.set(destination), entry.set(this.entryAt(pc)), branch(DISPATCH)];
    const to = this.placed.get(destination);
    if (!to) return [pc.set(destination), branch(ELSEWHERE)];
    if (to.rank > this.placeOf(from).rank) return branch(to.label);
    return to.again ? branch(to.again) : [entry.set(to.number), branch(DISPATCH)];
  }
}

/** The unit's entries are numbered from 1, in the order of `structure.entries`. */
export function emitUnit(bus: Bus, unit: number, structure: Structure): Uint8Array<ArrayBuffer> {
  return encodeModule(LOCAL_COUNT, new UnitEmitter(bus, unit, structure).emit());
}
