/** For tests of listings and program files. */
import { exportProgram, type OpenOptions, openProgram, type Program } from "../listing/index.ts";
import { MACHINES } from "../machines/catalogue.ts";
import { DEFAULT_MACHINE, type Machine } from "../session/index.ts";

export function machineNamed(name: string): Machine {
  const machine = MACHINES.find((each) => each.name === name);
  if (!machine) throw new Error(`There is no machine ${name}.`);
  return machine;
}

type Options = Partial<Omit<OpenOptions<Machine>, "machine">> & { machine?: string };

export function openAny(input: Uint8Array | string, { machine, ...options }: Options = {}) {
  const chosen = machine === undefined ? undefined : machineNamed(machine);
  return openProgram(input, { machines: MACHINES, fallback: DEFAULT_MACHINE, ...options, machine: chosen });
}

/** Opens a file that should leave nothing to choose. */
export function open(input: Uint8Array | string, options?: Options): Program<Machine> {
  const opened = openAny(input, options);
  if (opened.kind === "choice") throw new Error(`It holds several programs: ${opened.names}`);
  return opened;
}

/** A program's lines as text. For a Commodore that is petcat's notation, less its header. */
export function listed(program: Program): string[] {
  const text = new TextDecoder().decode(exportProgram(program, "text", "test").bytes);
  return text.split("\n").filter((line) => /^\d/.test(line));
}

export const prgOf = (listing: string, machine = "c64"): Uint8Array =>
  exportProgram(open(listing, { machine }), "prg", "test").bytes;
