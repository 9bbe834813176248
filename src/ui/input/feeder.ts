import { LARGEST_INPUT } from "../../listing/index.ts";
import type { Outcome, RemoteMachine } from "../../worker/index.ts";
import type { Notices } from "../notices.ts";
import * as wording from "../wording.ts";

/** Hands keys, text and files to the machine, and tells the user when they did not go in as given. */
export class Feeder {
  constructor(
    private readonly machine: RemoteMachine,
    private readonly notices: Notices,
    private readonly caps: HTMLInputElement,
  ) {}

  async keys(text: string): Promise<void> {
    this.notices.clearPassing();
    const keys = this.caps.checked ? text.replace(/[a-z]/g, (letter) => letter.toUpperCase()) : text;
    this.#tell(await this.machine.type(keys), keys);
  }

  async text(text: string): Promise<void> {
    this.notices.clear();
    this.#tell(await this.machine.paste(text), text);
  }

  async files([file, ...others]: readonly File[]): Promise<void> {
    if (others.length > 0) this.notices.show(wording.oneFileAtATime);
    // One byte over the limit is enough to have a huge file refused, without reading it.
    else if (file) await this.#load(file.name, file.slice(0, LARGEST_INPUT + 1).arrayBuffer());
  }

  /** Loads and runs one of the site's own programs. */
  async play(url: string): Promise<void> {
    const contents = fetch(url).then((response) => (response.ok ? response.arrayBuffer() : Promise.reject()));
    await this.#load(url.slice(url.lastIndexOf("/") + 1), contents, { thenRun: true });
  }

  async #load(name: string, contents: Promise<ArrayBuffer>, options?: { thenRun: boolean }): Promise<void> {
    this.notices.clear();
    const bytes = await contents.catch(() => undefined);
    const outcome = bytes && (await this.machine.loadFile(new Uint8Array(bytes), options));
    if (!outcome) this.notices.show(wording.fileNotLoaded(name, "It could not be read."));
    else if (outcome.kind === "unreadable") this.notices.show(wording.fileNotLoaded(name, outcome.cause));
  }

  #tell(outcome: Outcome, text: string): void {
    if (outcome.kind === "unreadable") {
      const typeAnyway = async () => this.#tell(await this.machine.type(text), text);
      this.notices.show(wording.textNotLoaded(outcome.cause, text.length > LARGEST_INPUT ? undefined : typeAnyway));
    } else if (outcome.kind === "typed") {
      if (outcome.wasListing) this.notices.show(wording.typedAsAnswers(() => this.machine.loadText(text)));
      else if (outcome.complaints.length > 0) this.notices.show(wording.changed(outcome.complaints));
    }
  }
}
