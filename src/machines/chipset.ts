/** What a machine adds to the board that they all share: the chips in its machine map, its screen and its sound. */
import type { Cpu } from "../cpu/cpu.ts";
import type { Device } from "../devices/device.ts";
import type { HostPort } from "../devices/host-port.ts";
import type { Keyboard } from "../devices/keyboard.ts";
import type { Printer } from "../devices/printer.ts";

/** What a chipset is connected to. Emulated time is `cpu.cycles`, which also counts while the CPU is held. */
export interface Connections {
  readonly cpu: Cpu;
  readonly hostPort: HostPort;
  readonly keyboard: Keyboard;
  readonly printer: Printer;
  /** Whether the user wants period speed. */
  readonly paced: boolean;
}

/** `read` and `write` take addresses in the machine map, from its regions of `io`. */
export interface Chipset<State = unknown> extends Device<State> {
  /** Called at power-on too, before the CPU starts. */
  reset(): void;
  readonly timer?: Timer;
  readonly screen?: Screen;
  readonly sound?: Sound;
}

export interface Timer {
  /** Cycles until the next tick. */
  period(): number;
  /** Whether this tick interrupts. The IRQ line is then held until the ROM reads the host port's `tick`. */
  tick(): boolean;
}

export interface Screen {
  /** Every row as Unicode, one character to a cell. */
  text(): string[];
  /** The machine's own fields in a run's report. They may replace `text`. */
  report?(): Record<string, unknown>;
  /** For a screen that is more than its text. */
  picture?(): Picture;
  /** For one that is not. */
  cursor?(): { row: number; column: number };
}

export interface Picture {
  /** In pixels, border included. */
  readonly width: number;
  readonly height: number;
  /** How much wider than tall a pixel is. */
  readonly pixelAspect: number;
  /** Where the cells of `text` lie. */
  readonly textArea: { left: number; top: number; width: number; height: number };
  /** Row by row, as indexes into the palette. The caller may keep them. */
  readonly pixels: Uint8Array;
  /** Each colour as 0xRRGGBB. */
  readonly palette: readonly number[];
}

export interface Sound {
  /** Mono samples from -1 to 1, for the emulated time since the last take. A long gap gives only its end. */
  take(sampleRate: number): Float32Array;
}
