/** From the name of the machine that a program is for, to one of the caller's machines. */
import type { Model, Target } from "./formats.ts";
import { MissingMachineError } from "./listing.ts";

export interface PlacingOptions<Machine extends Target> {
  readonly machines: readonly Machine[];
  /** For a program that shows no sign of another machine. */
  readonly fallback: Machine;
  /** The user's own choice, which no sign overrules. */
  readonly machine?: Machine;
}

export interface Place<Machine extends Target> {
  readonly machine: Machine;
  /** The memory expansion that the program calls for, unless the user chose the machine. */
  readonly expansion?: string;
  /** Why it is this machine, in one sentence. */
  readonly reason: string;
}

export function placeOn<M extends Target>(model: Model, reason: string, options: PlacingOptions<M>): Place<M> {
  if (options.machine) return { machine: options.machine, reason: "You chose this machine." };
  const machine = [options.fallback, ...options.machines].find(({ name }) => name === model.machine);
  if (!machine) throw new MissingMachineError(model.machine);
  return { machine, expansion: model.expansion, reason };
}

export const NO_SIGN = "the listing shows no sign of another machine";

export const sentenceFor = (title: string, grounds: string): string => `Picked ${title} because ${grounds}.`;
