/** A text to a program: unwrap the page, find the lines, pick the machine, and read them in its notation. */
import { type Fate, Ledger, type Rulings } from "./account.ts";
import { FAMILIES, familyOf } from "./families.ts";
import { findLines, unwrap } from "./find/find.ts";
import type { Contents, Dump, Notation, Target } from "./formats.ts";
import type { Listing, ListingLine, Note } from "./listing.ts";
import { pickExpansion, pickMachine } from "./pick/pick.ts";
import { type Place, type PlacingOptions, placeOn } from "./placing.ts";
import { numberedLines, rowsOf } from "./read.ts";
import { typable } from "./typable.ts";

const DUMPS = FAMILIES.flatMap(({ dumps = [] }) => dumps);

const PLAIN_TEXT: Notation = {
  read: (lines, { characters }) => ({ kind: "listing", ...numberedLines(lines, (text) => typable(text, characters)) }),
};

export interface TextOptions<Machine extends Target> extends PlacingOptions<Machine> {
  /** Whether the user's choice of `machine` is still given the expansion that a listing needs. */
  readonly fitMemory?: boolean;
  /** The user's word on single lines of a text, which overrules ours. */
  readonly rulings?: Rulings;
}

type Opened<Machine extends Target> = Contents & Place<Machine> & { readonly account: readonly Fate[] };

const inOrder = (notes: readonly Note[]): Note[] => notes.toSorted((a, b) => a.fileLine - b.fileLine);

function openDump<M extends Target>(dump: Dump, page: Listing, ledger: Ledger, options: TextOptions<M>): Opened<M> {
  const place = placeOn({ machine: dump.machine }, `It is ${dump.description}.`, options);
  const listing = dump.read(page, place.machine.characters);
  const messages = new Map(listing.notes.map(({ fileLine, message }) => [fileLine, message]));
  for (const row of page.lines.filter(({ text }) => /\S/.test(text))) {
    const clause = /^left out, as (.*)/.exec(messages.get(row.fileLine) ?? "")?.[1];
    if (clause) ledger.leaveOut(row, { clause });
    else ledger.use([row]);
  }
  return { kind: "listing", ...listing, ...place, account: ledger.account() };
}

function placeFor<M extends Target>(lines: ListingLine[], rows: readonly ListingLine[], options: TextOptions<M>) {
  const { machine, fallback, fitMemory } = options;
  if (machine) {
    const place = placeOn({ machine: machine.name }, "", options);
    return fitMemory ? { ...place, expansion: pickExpansion(lines, rows, machine.name) } : place;
  }
  const { reason, ...model } = pickMachine(lines, rows, fallback.name);
  return placeOn(model, reason, options);
}

export function openText<M extends Target>(text: string, options: TextOptions<M>): Opened<M> {
  const sources = rowsOf(text);
  const ledger = new Ledger(sources.lines);
  const rows = unwrap(sources.lines, options.rulings ?? {}, ledger);

  const page = { ...sources, lines: rows.filter(({ out, ruling }) => (ruling ? ruling !== "leaveOut" : !out)) };
  const dump = DUMPS.find((each) => (options.machine?.name ?? each.machine) === each.machine && each.recognises(page));
  if (dump) {
    for (const row of rows) if (row.out || row.ruling) ledger.leaveOut(row, row.out ?? { clause: "you left it out" });
    return openDump(dump, page, ledger, options);
  }

  const lines = findLines(rows, sources.lines, ledger);
  const place = placeFor(lines, rows, options);
  const notation = familyOf(place.machine.name).notation ?? PLAIN_TEXT;
  const contents = notation.read({ lines, notes: [] }, place.machine, rows);
  if (contents.kind === "listing") ledger.use(contents.lines);
  const notes = inOrder([...ledger.notes(), ...contents.notes, ...sources.notes]);
  return { ...contents, ...place, notes, account: ledger.account([...contents.notes, ...sources.notes]) };
}
