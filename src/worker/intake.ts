import {
  type Choice,
  type Fate,
  LARGEST_INPUT,
  NoListingError,
  parseListing,
  type Rulings,
  typable,
  UnreadableError,
} from "../listing/index.ts";
import type { Machine } from "../session/index.ts";
import { openOnDemand } from "../session/open.ts";
import type { Setup } from "./desk.ts";
import { fetchMachine } from "./fetching.ts";
import { guestName } from "./guest.ts";
import type { Operator } from "./operator.ts";
import type { Model } from "./update.ts";

/** What became of some text or a file. */
export type Outcome =
  /** An update will bring the report. */
  | { readonly kind: "loading" }
  /** `complaints` name the characters that have no key. `wasListing`: it went to `INPUT`, but could have been loaded. */
  | { readonly kind: "typed"; readonly complaints: readonly string[]; readonly wasListing?: boolean }
  | Choice
  /** `account` is for a text in which no program was found. */
  | { readonly kind: "unreadable"; readonly cause: string; readonly account?: readonly Fate[] };

export interface LoadOptions {
  readonly fileName?: string;
  /** Which program of a disk or a tape. */
  readonly program?: string;
  /** The machine that it is known to be for. */
  readonly model?: Model;
  /** The user's word on some lines of a text. */
  readonly rulings?: Rulings;
  readonly thenRun?: boolean;
  /** Where it is from, if the page's address asked for it and not the user. It then runs as a guest. */
  readonly guestFrom?: string;
}

/** Decides whether what the user gives the page is typed as it stands, loaded as a program, or refused. */
export class Intake {
  constructor(private readonly operator: Operator) {}

  /** One line is typed, and so is anything while the program asks. The rest is a listing. */
  async paste(text: string): Promise<Outcome> {
    const { phase, machine } = this.operator.session;
    if (text.length > LARGEST_INPUT) return this.load(text);
    if (!/[\r\n]/.test(text.trim())) return this.type(text);
    if (phase !== "input") return this.load(text);

    const listing = await attempt(async () => parseListing(text, machine.characters));
    // A column of answers reads as a listing too, but as one with no statements.
    const wasListing = "lines" in listing && listing.lines.some((line) => /^\d+\s*[a-z]{2}/i.test(line.text));
    return { ...this.type(text), wasListing };
  }

  type(text: string): Outcome & { kind: "typed" } {
    const complaints = new Set<string>();
    const keys = text.replace(/[^\r\n\b]+/g, (line) => {
      const { text, complaint } = typable(line, this.operator.session.machine.characters);
      if (complaint) complaints.add(complaint);
      return text;
    });
    this.operator.type(keys);
    return { kind: "typed", complaints: [...complaints] };
  }

  async load(input: Uint8Array | string, options: LoadOptions = {}): Promise<Outcome> {
    const outcome = await attempt(() => this.#open(input, options));
    if (outcome instanceof NoListingError)
      return { kind: "unreadable", cause: outcome.message, account: outcome.account };
    if (outcome instanceof UnreadableError) return { kind: "unreadable", cause: outcome.message };
    if (outcome.kind !== "loading") return outcome;
    if (options.guestFrom) this.operator.runUnasked();
    else if (options.thenRun) this.operator.run();
    return outcome;
  }

  /** A listing stays on a machine that the user chose. A program file goes to its own. */
  async #open(input: Uint8Array | string, options: LoadOptions): Promise<Outcome> {
    const { fileName, program, model, rulings, guestFrom } = options;
    const { machine: present, expansion, chosen, guest: presentGuest } = this.operator.desk.setup;
    // Rulings are on the text that is in the machine already.
    const guest = guestFrom ? await guestName(guestFrom) : rulings && presentGuest;
    const open = (machine?: Machine) => openOnDemand(input, { fallback: present, machine, program, fileName, rulings });

    const found = await open(model && (await fetchMachine(model.machine)));
    if (found.kind === "choice") return found;
    const isHere = found.machine === present;
    const staysHere = chosen && found.kind === "listing" && !model;
    const here = staysHere && (isHere ? found : await attempt(() => open(present)));

    if (model) this.operator.load({ ...found, expansion: model.expansion }, { guest, chosen: chosen && isHere });
    else if (here && "machine" in here) {
      this.operator.load({ ...here, expansion }, { guest, chosen, rival: isHere ? undefined : modelOf(found) });
    } else {
      const rival = isHere || found.kind !== "listing" ? undefined : modelOf({ machine: present, expansion });
      this.operator.load(found, { guest, chosen: chosen && isHere, reason: found.reason, rival });
    }
    return { kind: "loading" };
  }
}

const modelOf = ({ machine, expansion }: Setup) => ({ machine: machine.name, title: machine.title, expansion });

async function attempt<Result>(read: () => Promise<Result>): Promise<Result | UnreadableError> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof UnreadableError) return error;
    throw error;
  }
}
