import { type Device, OPEN_BUS } from "./device.ts";
import { TRACER } from "./registers.ts";

const SET = 0x80;

interface TracerState {
  low: number;
  /** What the ROM found when it last asked whether to report. */
  isReporting: boolean;
}

/** Hears of each line that a program starts, and tells whether the CPU is to stop there. */
export type LineListener = (line: number) => boolean;

/** The port through which translated code reports its lines to a debugger. `TRACER` describes its registers. */
export class Tracer implements Device<TracerState> {
  /** It belongs to the debugger, so a snapshot leaves it out. */
  listener: LineListener | undefined;
  private state: TracerState = { low: 0, isReporting: false };

  /** `stopCpu` ends the CPU's slice after the present instruction. */
  constructor(private readonly stopCpu: () => void) {}

  /** Whether the ROM has yet to learn that a listener has come or gone. */
  get hasNews(): boolean {
    return this.state.isReporting !== (this.listener !== undefined);
  }

  read(register: number): number {
    if (register !== TRACER.switchedOn) return OPEN_BUS;
    this.state.isReporting = this.listener !== undefined;
    return this.state.isReporting ? SET : 0;
  }

  write(register: number, value: number): void {
    if (register === TRACER.line) this.state.low = value;
    if (register === TRACER.line + 1 && this.listener?.((value << 8) | this.state.low)) this.stopCpu();
  }

  snapshot(): TracerState {
    return { ...this.state };
  }

  restore(state: TracerState): void {
    this.state = { ...state };
  }
}
