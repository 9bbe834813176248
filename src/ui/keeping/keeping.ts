/** The page's side of the store: which stored program this tab is on, and what to say when storing fails. */
import { type KeepingNews, listener, type RemoteMachine, type Return } from "../../worker/index.ts";
import { download } from "../console/download.ts";
import { find } from "../dom.ts";
import type { Notices } from "../notices.ts";
import type { Updates } from "../updates.ts";
import { unfetched } from "../wording.ts";
import * as wording from "./wording.ts";

/** The tab's history holds it, which outlasts a reload or a crash, and is empty on a new visit. */
export function keptId(): string | undefined {
  const id: unknown = history.state?.kept;
  return typeof id === "string" ? id : undefined;
}

/** Lets the worker use the store, which it never does unasked. */
export class Keeping {
  #hasStarted = false;
  /** The stored program that is in the machine. */
  #id: string | undefined;

  constructor(
    private readonly machine: RemoteMachine,
    private readonly notices: Notices,
  ) {
    find("#files", HTMLButtonElement).hidden = false;
  }

  /** A new visit opens the store only once the machine has spoken, so that its first prompt waits for nothing. */
  join(updates: Updates, focusScreen: () => void): void {
    find("#files", HTMLButtonElement).addEventListener("click", () => this.#showFiles(focusScreen));
    const leave = updates.listen(() => {
      leave();
      if (!this.#hasStarted) this.start().then(() => this.#offerLatest());
    });
  }

  /** Brings back what the tab had, if anything, and tells whether it did. */
  async start(): Promise<boolean> {
    this.#hasStarted = true;
    const hear = listener((news: KeepingNews) => this.#hear(news));
    const outcome = await this.machine.keep(keptId(), hear).catch(() => (keptId() ? "nothing" : undefined));
    this.#tell(outcome);
    return outcome === "game" || outcome === "listing";
  }

  /** Back and Forward lead to the programs that the tab had there. Tells whether this place has one. */
  async followHistory(): Promise<boolean> {
    const id = keptId();
    if (id === undefined) return false;
    const outcome = await this.machine.open({ id, shelf: "programs" }).catch((): Return => "nothing");
    return outcome !== "nothing";
  }

  /** Notes the program at the tab's present place in its history. */
  markHistory(): void {
    if (this.#id !== keptId()) history.replaceState({ ...history.state, kept: this.#id }, "");
  }

  /** For a new visit, where the last one left a program. */
  async #offerLatest(): Promise<void> {
    const items = await this.machine.items().catch(() => []);
    const latest = items.find(({ shelf }) => shelf === "programs");
    if (!latest || keptId() !== undefined || this.notices.isShowing) return;
    const carryOn = async () => this.#tell(await this.machine.open(latest).catch((): Return => "nothing"));
    this.notices.show(wording.leftOff(latest, carryOn));
  }

  #hear(news: KeepingNews): void {
    if (news.kind === "guestDisk") this.notices.show(wording.guestDisk);
    else if (news.kind !== "kept") this.notices.show(wording.notKept(news.kind, () => this.#rescue()));
    else {
      this.#id = news.id;
      this.markHistory();
    }
  }

  #tell(outcome: Return | undefined): void {
    if (outcome === "nothing") this.notices.show(wording.notBack);
    if (outcome === "listing")
      this.notices.showStanding(wording.listingOnly(() => this.notices.showStanding(undefined)));
  }

  async #rescue(): Promise<void> {
    for (const { name, bytes } of await this.machine.unkept()) download(name, bytes);
  }

  async #showFiles(closed: () => void): Promise<void> {
    const fetched = await import("./files.ts").catch(() => undefined);
    if (!fetched) return this.notices.show(unfetched("The list of files could not be fetched."));
    this.notices.clearPassing();
    new fetched.Files(this.machine, { closed, resumed: (outcome) => this.#tell(outcome) }).show();
  }
}
