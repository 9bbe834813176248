import {
  type Keys,
  LARGEST_INPUT,
  type Listing,
  parseListing,
  readListing,
  typable,
  UnreadableError,
} from "../listing/index.ts";
import type { Operator } from "./operator.ts";

/** What became of some text or a file. */
export type Outcome =
  /** An update will bring the report. */
  | { readonly kind: "loading" }
  /** `complaints` name the characters that have no key. `wasListing`: it went to `INPUT`, but could have been loaded. */
  | { readonly kind: "typed"; readonly complaints: readonly string[]; readonly wasListing?: boolean }
  | { readonly kind: "unreadable"; readonly cause: string };

/** Decides whether what the user gives the page is typed as it stands, loaded as a listing, or refused. */
export class Intake {
  constructor(
    private readonly operator: Operator,
    private readonly keys: Keys,
  ) {}

  /** One line is typed, and so is anything while the program asks. The rest is a listing. */
  paste(text: string): Outcome {
    if (text.length > LARGEST_INPUT) return this.loadText(text);
    if (!/[\r\n]/.test(text.trim())) return this.type(text);
    if (!this.operator.isAsking) return this.loadText(text);

    const listing = attempt(() => parseListing(text, this.keys));
    // A column of answers reads as a listing too, but as one with no statements.
    const wasListing = "lines" in listing && listing.lines.some((line) => /^\d+\s*[a-z]{2}/i.test(line.text));
    return { ...this.type(text), wasListing };
  }

  type(text: string): Outcome & { kind: "typed" } {
    const complaints = new Set<string>();
    const keys = text.replace(/[^\r\n\b]+/g, (line) => {
      const { text, complaint } = typable(line, this.keys);
      if (complaint) complaints.add(complaint);
      return text;
    });
    this.operator.type(keys);
    return { kind: "typed", complaints: [...complaints] };
  }

  loadText(text: string): Outcome {
    return this.#load(() => parseListing(text, this.keys));
  }

  loadFile(bytes: Uint8Array, { thenRun = false } = {}): Outcome {
    const outcome = this.#load(() => readListing(bytes, this.keys));
    if (thenRun && outcome.kind === "loading") this.operator.run();
    return outcome;
  }

  #load(read: () => Listing): Outcome {
    const listing = attempt(read);
    if (listing instanceof UnreadableError) return { kind: "unreadable", cause: listing.message };
    this.operator.load(listing);
    return { kind: "loading" };
  }
}

function attempt(read: () => Listing): Listing | UnreadableError {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadableError) return error;
    throw error;
  }
}
