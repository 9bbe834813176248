/** Checks what callers pass, since many have no compiler to do it. */
import { MACHINES } from "../session/catalogue.ts";
import { LARGEST_SEED, type Machine } from "../session/index.ts";
import type { Options } from "./api.ts";

/** A quarter of an hour on a machine of the period, and a few seconds here. */
const DEFAULT_MAX_CYCLES = 1e9;

export interface Settings {
  readonly machine: Machine | undefined;
  readonly expansion: string | undefined;
  readonly seed: number;
  readonly maxCycles: number;
}

/** A wrong value, for a message. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** A misspelt option would otherwise be passed over in silence. */
export function checkNames(caller: string, options: object, names: readonly string[]): void {
  const known = `{ ${names.join(", ")} }`;
  if (typeof options !== "object" || options === null) {
    throw new TypeError(`${caller} takes its options as ${known}, not ${shown(options)}.`);
  }
  const stray = Object.keys(options).find((name) => !names.includes(name));
  if (stray !== undefined) throw new TypeError(`${caller} has no option ${shown(stray)}. It takes ${known}.`);
}

export function checkSeed(seed: number): number {
  if (Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_SEED) return seed;
  throw new RangeError(`A seed is a whole number from 0 to ${LARGEST_SEED}, not ${shown(seed)}.`);
}

function findMachine(name: string): Machine {
  const machine = MACHINES.find((each) => each.name === name);
  if (machine) return machine;
  throw new RangeError(
    `There is no machine ${shown(name)}. There are: ${MACHINES.map((each) => each.name).join(", ")}.`,
  );
}

function checkExpansion(ram: string, machine: Machine | undefined): string {
  if (!machine) throw new TypeError("The option ram needs the option machine.");
  if (machine.expansions?.includes(ram)) return ram;
  const choice = machine.expansions ? `It takes: ${machine.expansions.join(", ")}.` : "It takes none.";
  throw new RangeError(`The ${machine.name} has no memory expansion ${shown(ram)}. ${choice}`);
}

export function readOptions(options: Options): Settings {
  checkNames("switchOn", options, ["machine", "ram", "seed", "maxCycles"]);
  const { ram, seed = Math.ceil(Math.random() * LARGEST_SEED), maxCycles = DEFAULT_MAX_CYCLES } = options;
  if (typeof maxCycles !== "number" || !(maxCycles >= 1)) {
    throw new RangeError(`maxCycles is a number from 1 up, not ${shown(maxCycles)}.`);
  }
  const machine = options.machine === undefined ? undefined : findMachine(options.machine);
  const expansion = ram === undefined ? undefined : checkExpansion(ram, machine);
  return { machine, expansion, seed: checkSeed(seed), maxCycles };
}
