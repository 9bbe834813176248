/** The one way in: any file or paste, to a program and the machine that it is for. */
import type { Fate } from "./account.ts";
import { FAMILIES } from "./families.ts";
import type { Contents, Entry, Format, Target } from "./formats.ts";
import { UnreadableError } from "./listing.ts";
import { openText, type TextOptions } from "./open-text.ts";
import { type Place, placeOn } from "./placing.ts";
import { openPlain } from "./plain.ts";
import { quoteNames, refuseIfHuge, textOf } from "./read.ts";

const FORMATS = FAMILIES.flatMap(({ formats = [] }) => formats).sort(
  (a, b) => Number(a.isGuessed === true) - Number(b.isGuessed === true),
);

export interface OpenOptions<Machine extends Target> extends TextOptions<Machine> {
  /** Picks a program on a disk or a tape, in any letter case. */
  readonly program?: string;
  /** Files are told by their contents. The extension only helps to say what is wrong with a damaged one. */
  readonly fileName?: string;
}

export type Program<Machine extends Target = Target> = Contents &
  Place<Machine> & {
    /** What became of each line of a text. A binary file has none. */
    readonly account: readonly Fate[];
    /** Its name on a disk or a tape. */
    readonly name?: string;
  };

/** The BASIC programs on a disk or a tape, in its order. Open the file again with one of them as `program`. */
export interface Choice {
  readonly kind: "choice";
  readonly names: readonly [string, ...string[]];
}

/** Throws an `UnreadableError` if the input holds no program, or none of that name, or none for that machine. */
export function openProgram<M extends Target>(
  input: Uint8Array | string,
  options: OpenOptions<M>,
): Program<M> | Choice {
  const plain = openPlain(input, options);
  if (plain) return plain;
  if (typeof input === "string") return openListing(input, options);
  refuseIfHuge(input.length);
  const format = FORMATS.find((each) => each.recognises(input));
  if (format) return openBinary(input, format, options);
  try {
    return openListing(textOf(input), options);
  } catch (error) {
    const claimed = FORMATS.find(({ extension }) => extension.test(options.fileName ?? ""));
    if (!(error instanceof UnreadableError) || !claimed || !input.includes(0)) throw error;
    return openBinary(input, claimed, options);
  }
}

function openListing<M extends Target>(text: string, options: OpenOptions<M>): Program<M> {
  const program = openText(text, options);
  if (options.program !== undefined) throw notAnImage("a text listing");
  return program;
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
  const place = placeOn(model, `It is ${format.description}, made for the ${model.machine}.`, options);
  const image = format.files && { image: format.files(bytes) };
  return { ...read(place.machine), ...place, ...image, account: [], name: entry.name || undefined };
}

const notAnImage = (description: string): UnreadableError =>
  new UnreadableError(`It is ${description}, not a disk or a tape with programs to pick from.`);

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
