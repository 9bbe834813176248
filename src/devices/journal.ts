import { type Device, OPEN_BUS } from "./device.ts";
import { JOURNAL } from "./registers.ts";

const WAS_TYPED = 0x80;

/** A change that BASIC has made to its program. A `POKE` is none. */
export type Edit =
  /** Typing these keys, as a listing's line, would make it again. */
  | { readonly kind: "line"; readonly keys: readonly number[] }
  /** `wasTyped` is false if a program gave the command. */
  | { readonly kind: "erased" | "loaded"; readonly wasTyped: boolean };

interface JournalState {
  keys: number[];
  isKept: boolean;
}

/** The port through which the ROM reports each edit, so that a program outlives its machine. See `JOURNAL`. */
export class Journal implements Device<JournalState> {
  private state: JournalState = { keys: [], isKept: false };
  private edit: Edit | undefined;

  /** `stopCpu` ends the CPU's slice after the present instruction. */
  constructor(private readonly stopCpu: () => void) {}

  /** Whether the ROM has reported anything. A stored game may run on one that is older than this port. */
  get isKept(): boolean {
    return this.state.isKept;
  }

  /** The edit that stopped the CPU, once. */
  takeEdit(): Edit | undefined {
    const { edit } = this;
    this.edit = undefined;
    return edit;
  }

  read(): number {
    return OPEN_BUS;
  }

  write(register: number, value: number): void {
    const wasTyped = (value & WAS_TYPED) !== 0;
    if (register === JOURNAL.key) this.state.keys.push(value);
    if (register === JOURNAL.line) this.report({ kind: "line", keys: this.state.keys.splice(0) });
    if (register === JOURNAL.erased) this.report({ kind: "erased", wasTyped });
    if (register === JOURNAL.loaded) this.report({ kind: "loaded", wasTyped });
  }

  snapshot(): JournalState {
    return { ...this.state, keys: [...this.state.keys] };
  }

  restore(state: JournalState): void {
    this.state = { ...state, keys: [...state.keys] };
  }

  private report(edit: Edit): void {
    this.edit = edit;
    this.state.isKept = true;
    this.stopCpu();
  }
}
