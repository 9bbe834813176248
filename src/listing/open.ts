/** The one way in: any file or paste, to a program and the machine that it is for. */
import { apple1Notation } from "./apple1/notation.ts";
import { d64 } from "./commodore/d64.ts";
import { commodoreNotation } from "./commodore/notation.ts";
import { p00, prg } from "./commodore/prg.ts";
import { t64 } from "./commodore/t64.ts";
import type { Contents, Entry, Format, Model, Notation, Target } from "./formats.ts";
import { MissingMachineError, UnreadableError } from "./listing.ts";
import { numberedLines, refuseIfHuge, rowsOf, textOf } from "./read.ts";
import { sinclairNotation } from "./sinclair/notation.ts";
import { p } from "./sinclair/p.ts";
import { tap } from "./sinclair/tap.ts";
import { typable } from "./typable.ts";

/** Those with the surest signatures come first. */
const FORMATS: readonly Format[] = [p00, t64, d64, tap, p, prg];
const NOTATIONS: readonly Notation[] = [apple1Notation, commodoreNotation, sinclairNotation];

const PLAIN_TEXT: Pick<Notation, "read"> = {
  read: (rows, { characters }) => ({ kind: "listing", ...numberedLines(rows, (text) => typable(text, characters)) }),
};

export interface OpenOptions<Machine extends Target> {
  readonly machines: readonly Machine[];
  /** For a program that shows no sign of another machine. */
  readonly fallback: Machine;
  /** The user's own choice, which no sign overrules. */
  readonly machine?: Machine;
  /** Picks a program on a disk or a tape, in any letter case. */
  readonly program?: string;
  /** Files are told by their contents. The extension only helps to say what is wrong with a damaged one. */
  readonly fileName?: string;
}

export type Program<Machine extends Target = Target> = Contents & {
  readonly machine: Machine;
  /** The memory expansion that the file calls for, unless the user chose the machine. */
  readonly expansion?: string;
  /** Its name on a disk or a tape. */
  readonly name?: string;
};

/** The BASIC programs on a disk or a tape, in its order. Open the file again with one of them as `program`. */
export interface Choice {
  readonly kind: "choice";
  readonly names: readonly [string, ...string[]];
}

const MOST_NAMES = 40;

export function quoteNames(names: readonly string[]): string {
  const quoted = names.slice(0, MOST_NAMES).map((name) => `"${name}"`);
  return quoted.join(", ") + (names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "");
}

/** Throws an `UnreadableError` if the input holds no program, or none of that name, or none for that machine. */
export function openProgram<M extends Target>(
  input: Uint8Array | string,
  options: OpenOptions<M>,
): Program<M> | Choice {
  if (typeof input === "string") return openText(input, options);
  refuseIfHuge(input.length);
  const format = FORMATS.find((each) => each.recognises(input));
  if (format) return openBinary(input, format, options);
  try {
    return openText(textOf(input), options);
  } catch (error) {
    const claimed = FORMATS.find(({ extension }) => extension.test(options.fileName ?? ""));
    if (!(error instanceof UnreadableError) || !claimed || !input.includes(0)) throw error;
    return openBinary(input, claimed, options);
  }
}

function openText<M extends Target>(text: string, options: OpenOptions<M>): Program<M> {
  const rows = rowsOf(text);
  if (options.program !== undefined) throw notAnImage("a text listing");
  const shown = options.machine ? undefined : NOTATIONS.find((each) => each.recognises?.(rows));
  const isAtHome = shown?.machines.includes(options.fallback.name);
  const family = isAtHome ? undefined : shown?.machines[0];
  const place = placeOn(shown?.modelFor?.(rows) ?? { machine: family ?? options.fallback.name }, options);
  const notation = NOTATIONS.find(({ machines }) => machines.includes(place.machine.name)) ?? PLAIN_TEXT;
  return { ...notation.read(rows, place.machine), ...place };
}

function openBinary<M extends Target>(bytes: Uint8Array, format: Format, options: OpenOptions<M>): Program<M> | Choice {
  const { machine, program } = options;
  if (machine && !format.machines.includes(machine.name)) {
    throw new UnreadableError(`It is ${format.description}, for ${format.machines.join(" or ")}, not ${machine.name}.`);
  }
  if (program !== undefined && !format.holdsSeveral) throw notAnImage(format.description);
  const entry = pick(withDistinctNames(format.entries(bytes)), format, program);
  if ("kind" in entry) return entry;
  const { model, read } = entry.open();
  const place = placeOn(model, options);
  return { ...read(place.machine), ...place, name: entry.name || undefined };
}

const notAnImage = (description: string): UnreadableError =>
  new UnreadableError(`It is ${description}, not a disk or a tape with programs to pick from.`);

function placeOn<M extends Target>(model: Model, options: OpenOptions<M>): { machine: M; expansion?: string } {
  if (options.machine) return { machine: options.machine };
  const machine = [options.fallback, ...options.machines].find(({ name }) => name === model.machine);
  if (!machine) throw new MissingMachineError(model.machine);
  return { machine, expansion: model.expansion };
}

const comparable = (name: string): string => name.trim().toUpperCase();

/** A tape often holds several versions under one name. */
function withDistinctNames(entries: readonly Entry[]): Entry[] {
  const counts = new Map<string, number>();
  return entries.map((entry) => {
    const count = (counts.get(comparable(entry.name)) ?? 0) + 1;
    counts.set(comparable(entry.name), count);
    return count === 1 ? entry : { ...entry, name: `${entry.name} (${count})` };
  });
}

function pick(entries: readonly Entry[], format: Format, wanted: string | undefined): Entry | Choice {
  const [first, ...others] = entries.filter(({ isBasic }) => isBasic || !format.holdsSeveral);
  if (!first) {
    const rest =
      entries.length > 0 ? `, only machine code or data: ${quoteNames(entries.map(({ name }) => name))}` : "";
    throw new UnreadableError(`It is ${format.description} with no BASIC program on it${rest}.`);
  }
  const names = [first.name, ...others.map(({ name }) => name)] as const;
  if (wanted === undefined) return others.length === 0 ? first : { kind: "choice", names };
  const entry = entries.find(({ name }) => comparable(name) === comparable(wanted));
  if (!entry) throw new UnreadableError(`It has no program "${wanted}". It has ${quoteNames(names)}.`);
  return entry;
}
