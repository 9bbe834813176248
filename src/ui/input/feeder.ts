import type { Fate, Rulings } from "../../listing/index.ts";
import { LARGEST_INPUT } from "../../listing/limits.ts";
import { fragmentIn } from "../../listing/link/mark.ts";
import type { LoadOptions, Model, Outcome, RemoteMachine } from "../../worker/index.ts";
import type { Switches } from "../console/switches.ts";
import { fetchFile, isWebPage } from "../fetching/fetch-file.ts";
import { FetchError, fileNameOf, sourceOf } from "../fetching/source.ts";
import type { Notice, Notices } from "../notices.ts";
import * as wording from "../wording.ts";

/** A fetch that is quicker than this is over before a notice could be read. */
const SLOW_FETCH_MS = 400;

/** Hands keys, text and files to the machine, and tells the user when they did not go in as given. */
export class Feeder {
  /** Called whenever the user gives the machine something. */
  onFeed = () => {};
  /** Called when the user asks what became of the lines of a text: the last one loaded, or else this one. */
  onReview = (_unloaded?: readonly Fate[]) => {};
  /** Called when the user wants to type from a picture or a PDF. */
  onPrintedPage = (_file: File) => {};
  /** Called when what the user has pasted is a link that carries a program. */
  onLink = (_fragment: string) => {};
  #fetching: AbortController | undefined;

  constructor(
    private readonly machine: RemoteMachine,
    private readonly notices: Notices,
    private readonly switches: Switches,
  ) {}

  async keys(text: string): Promise<void> {
    if (this.#isLink(text)) return;
    this.onFeed();
    this.notices.clearPassing();
    const keys = this.switches.cased(text);
    this.#tell(await this.machine.type(keys), keys);
  }

  key(code: number): void {
    this.onFeed();
    this.notices.clearPassing();
    this.machine.press(code);
  }

  async text(text: string): Promise<void> {
    if (this.#isLink(text)) return;
    this.#tell(await this.#ask(() => this.machine.paste(text)), text);
  }

  /** Loads a text, whatever the machine is doing. */
  async listing(text: string, rulings?: Rulings): Promise<void> {
    this.#tell(await this.#ask(() => this.machine.load(text, { rulings })), text);
  }

  async files([file, ...others]: readonly File[]): Promise<void> {
    if (others.length > 0) this.notices.show(wording.oneFileAtATime);
    else if (file && /^image\/|\/pdf$/.test(file.type)) {
      this.notices.show(wording.printedPage(file.name, () => this.onPrintedPage(file)));
    } else if (file) {
      // One byte over the limit is enough to have a huge file refused, without reading it.
      const contents = await file
        .slice(0, LARGEST_INPUT + 1)
        .arrayBuffer()
        .catch(() => undefined);
      if (contents) await this.#load(new Uint8Array(contents), { fileName: file.name });
      else this.notices.show(wording.fileNotLoaded(file.name, "It could not be read."));
    }
  }

  /** Loads a file from this site or another, and tells whether that worked. Whatever is loaded meanwhile cancels it. */
  async fetch(address: string, options: LoadOptions = {}): Promise<boolean> {
    const fileName = fileNameOf(address);
    const failure = (cause: string, source?: URL) =>
      wording.notFetched(fileName, cause, () => this.fetch(address, options), source);
    let source: URL | undefined;
    try {
      source = sourceOf(address, location.href);
      const bytes = await this.#fetched(source, fileName);
      if (!bytes) return false;
      const noListing = isWebPage(bytes) ? wording.onlyAPage(source.host) : undefined;
      return await this.#load(bytes, { ...options, fileName }, (cause) => failure(noListing ?? cause, source));
    } catch (error) {
      if (!(error instanceof FetchError)) throw error;
      this.notices.show(failure(error.message, source));
      return false;
    }
  }

  /** Tells whether it opened. */
  async link(fragment: string): Promise<boolean> {
    const outcome = await this.#ask(() => this.machine.openLink(fragment));
    if (outcome?.kind === "unreadable") this.notices.show(wording.linkNotOpened(outcome.cause));
    return outcome?.kind === "loading";
  }

  /** Moves the program to another machine. Tells whether that machine could be had. */
  async switchTo(model: Model, options?: { thenRun: boolean }): Promise<boolean> {
    return (await this.#ask(() => this.machine.switchTo(model, options))) !== undefined;
  }

  /** Follows it, if it is. */
  #isLink(text: string): boolean {
    const fragment = fragmentIn(text);
    if (fragment) this.onLink(fragment);
    return fragment !== undefined;
  }

  /** Undefined if it was cancelled. */
  async #fetched(source: URL, fileName: string): Promise<Uint8Array | undefined> {
    this.#fetching?.abort();
    const fetching = new AbortController();
    this.#fetching = fetching;
    const notice = wording.fetching(fileName, source.host, () => fetching.abort());
    const timer = setTimeout(() => this.notices.show(notice), SLOW_FETCH_MS);
    try {
      return await fetchFile(source, fetching.signal);
    } catch (error) {
      if (fetching.signal.aborted) return undefined;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async #load(
    bytes: Uint8Array,
    options: LoadOptions & { fileName: string },
    refusal = (cause: string) => wording.fileNotLoaded(options.fileName, cause),
  ): Promise<boolean> {
    const { fileName } = options;
    const outcome = await this.#ask(() => this.machine.load(bytes, options));
    if (outcome?.kind === "unreadable") {
      this.notices.show(this.#withReview(refusal(outcome.cause), outcome.account));
    }
    if (outcome?.kind === "choice") {
      const pick = (program: string) => this.#load(bytes, { ...options, program });
      this.notices.show(wording.whichProgram(fileName, outcome.names, pick));
    }
    return outcome?.kind === "loading";
  }

  /** For a call that may have to fetch a machine. Undefined if that failed. */
  async #ask<Answer>(call: () => Promise<Answer>): Promise<Answer | undefined> {
    this.onFeed();
    this.#fetching?.abort();
    this.notices.clear();
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof Error) || error.name !== "UnfetchedError") throw error;
      this.notices.show(wording.unfetched(error.message));
      return undefined;
    }
  }

  #withReview(notice: Notice, account: readonly Fate[] = []): Notice {
    if (account.every(({ outcome }) => outcome === "blank")) return notice;
    return { ...notice, actions: [wording.seeWhy(() => this.onReview(account)), ...(notice.actions ?? [])] };
  }

  #tell(outcome: Outcome | undefined, text: string): void {
    if (outcome?.kind === "unreadable") {
      const typeAnyway = async () => this.#tell(await this.machine.type(text), text);
      const notice = wording.textNotLoaded(outcome.cause, text.length > LARGEST_INPUT ? undefined : typeAnyway);
      this.notices.show(this.#withReview(notice, outcome.account));
    } else if (outcome?.kind === "typed") {
      if (outcome.wasListing) this.notices.show(wording.typedAsAnswers(() => this.listing(text)));
      else if (outcome.complaints.length > 0) this.notices.show(wording.changed(outcome.complaints));
    }
  }
}
