import { exportFormatsOf, exportProgram, type Program, UnreadableError } from "../listing/index.ts";
import { bodyOf, type Link, readLink, writeLink } from "../listing/link/link.ts";
import { type Machine, offerOf } from "../session/index.ts";
import { fetchMachine } from "./fetching.ts";
import { guestName } from "./guest.ts";
import type { Outcome } from "./intake.ts";
import { written } from "./keeping/listings.ts";
import type { Operator } from "./operator.ts";
import type { Porter } from "./porter.ts";

/** The program as a link, or why it cannot be one. */
export type Parcel =
  | {
      /** With this machine's seed, and with none. */
      readonly fragments: { readonly sameGame: string; readonly newGame: string };
      /** Whether it came on a disk or a tape with other files, which no link has room for. */
      readonly leavesFiles: boolean;
    }
  | { readonly cause: string };

/** What the page has to share, besides its screen. */
export interface Shareable {
  readonly title: string;
  readonly machine: string;
  readonly parcel: Parcel;
  /** The end of what was printed, in the machine's own codes and as plain text, and whether there was more. */
  readonly printed: { readonly codes: Uint8Array; readonly text: string; readonly isCut: boolean };
}

/** Sends programs out as links, and takes them in. */
export class Courier {
  constructor(
    private readonly operator: Operator,
    private readonly porter: Porter,
  ) {}

  async shareable(): Promise<Shareable> {
    const { printout, session } = this.operator.desk;
    const program = this.#program();
    const codes = printout.kept();
    const printed = { codes, text: session.machine.characters.transcribe(codes), isCut: printout.isCut };
    const parcel = await this.#parcelOf(program).catch((error) => ({
      cause: `This program cannot go in a link. ${refusal(error).cause}`,
    }));
    return { title: written(program).title, machine: session.machine.title, parcel, printed };
  }

  /** Runs a link's program as a guest. A link that is refused leaves the machine alone. */
  async openLink(fragment: string): Promise<Outcome> {
    try {
      const link = await readLink(fragment);
      const program = await programIn(link);
      const guest = await guestName(bodyOf(link.contents));
      this.operator.load(program, { guest, seed: link.seed });
      this.operator.runUnasked();
      return { kind: "loading" };
    } catch (error) {
      return { kind: "unreadable", ...refusal(error) };
    }
  }

  /** What a game has poked into itself so far would spoil its next start. */
  #program(): Program<Machine> | undefined {
    const { operator, porter } = this;
    return operator.loading || operator.desk.draft?.editedProgram ? porter.exactProgram() : porter.enteredProgram();
  }

  async #parcelOf(program: Program<Machine> | undefined): Promise<Parcel> {
    if (!program) return { cause: "The machine holds no program to link to." };
    const { session, origin } = this.operator.desk;
    const link = { machine: session.machine.name, expansion: session.expansion, contents: contentsOf(program) };
    const fragments = { sameGame: await writeLink({ ...link, seed: session.seed }), newGame: await writeLink(link) };
    return { fragments, leavesFiles: origin?.program.kind === "binary" && (origin.program.image?.length ?? 0) > 1 };
  }
}

function refusal(error: unknown): { cause: string } {
  if (error instanceof UnreadableError) return { cause: error.message };
  throw error;
}

const takesPrg = (machine: Machine): boolean => exportFormatsOf(machine).includes("prg");

/** Where a machine has program files, one is shorter than the keys that would type it. */
function contentsOf(program: Program<Machine>): Link["contents"] {
  if (program.kind === "binary" || !takesPrg(program.machine)) return program;
  const file = exportProgram(program, "prg", "").bytes;
  return { kind: "binary", address: new DataView(file.buffer).getUint16(0, true), bytes: file.subarray(2), notes: [] };
}

async function programIn({ machine: name, expansion, contents }: Link): Promise<Program<Machine>> {
  const machine = offerOf(name) && (await fetchMachine(name));
  const hasMemory = expansion === undefined || machine?.expansions?.includes(expansion);
  if (!machine || !hasMemory || (contents.kind === "binary" && !takesPrg(machine))) {
    const model = [name, expansion].filter(Boolean).join(" +");
    throw new UnreadableError(`It is for a machine (${model}) that this version of typein cannot run it on.`);
  }
  const place = { machine, expansion, reason: "", account: [] };
  if (contents.kind === "binary" || !takesPrg(machine)) return { ...contents, ...place };
  // Such a machine's files are written from the keys of its lines.
  const keysOf = (text: string) => [...text].flatMap((character) => machine.characters.keyFor(character) ?? []);
  return { ...contents, ...place, lines: contents.lines.map((line) => ({ keys: keysOf(line.text), ...line })) };
}
