import type { HostPort } from "../devices/host-port.ts";
import type { Keyboard } from "../devices/keyboard.ts";
import type { Printer } from "../devices/printer.ts";

export type BoardState = unknown;

/** A CPU, its memory, and the devices that every machine has. */
export interface Board {
  readonly hostPort: HostPort;
  readonly keyboard: Keyboard;
  readonly printer: Printer;
  readonly cycles: number;
  readonly held: boolean;
  readonly jam: string | undefined;
  run(budget: number): void;
  raise(attention: number): void;
  reset(seed?: number): void;
  snapshot(): BoardState;
  restore(state: BoardState): void;
}
