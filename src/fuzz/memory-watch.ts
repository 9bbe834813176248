import { STACK } from "../cpu/layout.ts";
import { RomMemory } from "../debugger/rom-memory.ts";
import type { Symbols } from "../debugger/symbols.ts";
import type { Board } from "../machines/board.ts";
import { Fault } from "./steps.ts";
import type { Traits } from "./targets.ts";

/** A stack that wraps, either way, goes through these bytes first. */
const STACK_FLOOR = [STACK, STACK + 4] as const;
const MARK = 0xa5;

const IN_ORDER = "programStart variablesStart variablesEnd arraysStart arraysEnd stringsStart memoryTop".split(" ");

/** Looks at a strict board's memory for harm that has yet to show. */
export class MemoryWatch {
  readonly #memory: RomMemory;
  readonly #idle: { readonly bytes: Uint8Array; readonly was: Buffer; readonly start: number }[];
  #text: Buffer | undefined;

  /** It marks memory, so the board's first snapshot must come after this. */
  constructor({ cpu }: Board, symbols: Symbols, { idle }: Traits) {
    this.#memory = new RomMemory(cpu, symbols);
    const stretches = [
      ...[STACK_FLOOR, ...(idle.system ?? [])].map(([start, end]) => ({
        start,
        bytes: cpu.system.subarray(start, end),
      })),
      ...idle.machine.map(([start, end]) => ({ start, bytes: cpu.machine.subarray(start, end) })),
    ];
    cpu.system.fill(MARK, ...STACK_FLOOR);
    this.#idle = stretches.map((stretch) => ({ ...stretch, was: Buffer.from(stretch.bytes) }));
  }

  /** For when the program has changed by right. */
  forgetText(): void {
    this.#text = undefined;
  }

  /** For a machine that waits at its prompt. */
  check(): void {
    for (const { bytes, was, start } of this.#idle) {
      if (was.equals(bytes)) continue;
      const address = start + bytes.findIndex((byte, index) => byte !== was[index]);
      throw new Fault(start === STACK ? "The stack wrapped." : `The ROM wrote to $${address.toString(16)}.`);
    }

    // A dialect leaves at 0 those that it has no use for.
    const pointers = IN_ORDER.map((name) => this.#memory.pointer(name)).filter((pointer) => pointer > 0);
    if (pointers.some((pointer, index) => pointer < (pointers[index - 1] ?? 0))) {
      throw new Fault(`The parts of memory overlap.\n${pointers}`);
    }

    const text = this.#memory.cpu.machine.subarray(pointers[0], pointers[1]);
    this.#text ??= Buffer.from(text);
    if (!this.#text.equals(text)) throw new Fault("The program changed, though nothing edited it.");
  }
}
