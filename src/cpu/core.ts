import type { Bus } from "./bus.ts";
import { emitMachineMapInterpreter } from "./emit/interpreter.ts";
import { CELL, EXIT } from "./layout.ts";
import { Translator, TUNING, type Tuning } from "./translate/translator.ts";
import { instantiate } from "./wasm/module.ts";

/** Ways to be quicker. None changes a register, a byte or a cycle count. */
export interface CoreOptions {
  /** An interpreter that is sooner ready and sooner put away, to stand in until the host proves to be busy. */
  starter?: WebAssembly.Module;
  /** Translates hot code. The host must then change code only by `poke` or `restore`, and not through `system`. */
  translate?: boolean | Tuning;
}

/** An engine moves to a function's optimised code only when it is called anew. */
const LONGEST_RUN = 1 << 18;

/** The cycles for which starters have yet to stand in. All CPUs share them, as they share the optimised code. */
let warmUp = 5e6;

/** Most runs have no machine code, so this is emitted when it is first needed. */
let machineMapInterpreter: WebAssembly.Module | undefined;

/** The WebAssembly side of a CPU: runs code until the budget is spent or the host is needed. */
export class Core {
  readonly translator: Translator | undefined;
  private module: WebAssembly.Module;
  private interpret: () => void;
  private interpretInMachineMap: (() => void) | undefined;

  constructor(
    private readonly bus: Bus,
    private readonly interpreter: WebAssembly.Module,
    { starter, translate }: CoreOptions,
  ) {
    this.module = starter && warmUp > 0 ? starter : interpreter;
    this.interpret = instantiate(this.module, bus);
    this.translator = translate ? new Translator(bus, translate === true ? TUNING : translate) : undefined;
  }

  /** Tries one instruction at least. Gives the cycles spent, and leaves the reason for stopping in `CELL.exit`. */
  run(cycles: number, inMachineMap: boolean): number {
    const { cells } = this.bus;
    const budget = Math.min(Math.max(Math.ceil(cycles), 1), LONGEST_RUN);
    cells[CELL.budget] = budget;
    cells[CELL.withheld] = 0;
    cells[CELL.posted] = 0;
    cells[CELL.exit] = EXIT.budgetSpent;
    if (inMachineMap) this.runInMachineMap();
    else this.interpret();
    this.bus.deliver();
    const spent = budget - (cells[CELL.budget] as number) - (cells[CELL.withheld] as number);
    if (this.module !== this.interpreter) this.warm(spent);
    if (!inMachineMap) this.translator?.elapse(spent);
    return spent;
  }

  private runInMachineMap(): void {
    machineMapInterpreter ??= new WebAssembly.Module(emitMachineMapInterpreter());
    this.interpretInMachineMap ??= instantiate(machineMapInterpreter, this.bus);
    this.interpretInMachineMap();
  }

  private warm(cycles: number): void {
    warmUp -= cycles;
    if (warmUp > 0) return;
    this.module = this.interpreter;
    this.interpret = instantiate(this.module, this.bus);
  }
}
