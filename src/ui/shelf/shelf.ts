import type { Program } from "../../programs/index.ts";
import type { RemoteMachine } from "../../worker/index.ts";
import type { Feeder } from "../input/feeder.ts";
import type { Notices } from "../notices.ts";
import type { Updates } from "../updates.ts";
import * as wording from "../wording.ts";
import type { ShelfDialog } from "./dialog.ts";
import type { Score } from "./screensaver.ts";

/** The game names itself in a remark or a title, with one M or two. */
const HAMURABI = /HAM+URABI/i;

/** What a newcomer with nothing to paste can start: our programs, the book's, and the autoplayer. All come on demand. */
export class Shelf {
  #machine: string | undefined;
  #dialog: ShelfDialog | undefined;
  #show: AbortController | undefined;

  constructor(
    private readonly machine: RemoteMachine,
    private readonly feeder: Feeder,
    private readonly notices: Notices,
    private readonly updates: Updates,
  ) {
    updates.listen(({ replacement }) => {
      this.#machine = replacement?.machine ?? this.#machine;
    });
  }

  async offer(): Promise<void> {
    const [code, machines] = await Promise.all([import("./dialog.ts").catch(() => {}), this.machine.offers()]);
    if (!code) return this.notices.show(wording.unfetched("The shelf could not be fetched."));
    this.#dialog ??= new code.ShelfDialog(machines, {
      play: (program) => this.#load(program, { thenRun: true }),
      watch: () => this.#watch(),
    });
    this.#dialog.show();
  }

  /** The user has taken over, or has pasted something past the open shelf. */
  stopShow(): void {
    this.#dialog?.close();
    this.#show?.abort();
    this.#show = undefined;
  }

  #load({ url, machine }: Program, options?: { thenRun: boolean }): Promise<boolean> {
    return this.feeder.fetch(url, { ...options, model: { machine } });
  }

  /** The Hamurabi in memory is played if there is one, and otherwise ours. */
  async #watch({ ours = false } = {}): Promise<void> {
    const { machine, notices, updates } = this;
    const [{ playOn }, { HAMURABIS }] = await Promise.all([
      import("./screensaver.ts"),
      import("../../programs/index.ts"),
    ]);
    const isLoaded = !ours && HAMURABI.test(await machine.listing());
    const hamurabi = HAMURABIS.find((each) => each.machine === this.#machine) ?? HAMURABIS[0];
    if (!isLoaded && !(await this.#load(hamurabi))) return;

    this.stopShow();
    const show = new AbortController();
    this.#show = show;
    const stop = show.signal;
    stop.addEventListener("abort", () => notices.showStanding(undefined));
    const scored = (score: Score) => notices.showStanding(wording.watching(score, () => this.stopShow()));
    const problem = await playOn({ machine, updates, stop, scored });
    if (problem === undefined) return;
    this.stopShow();
    notices.show(wording.unplayable(problem, () => this.#watch({ ours: true })));
  }
}
