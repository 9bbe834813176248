import type { RemoteMachine } from "../worker/index.ts";
import type { Feeder } from "./input/feeder.ts";
import type { Notices } from "./notices.ts";
import { HAMURABIS, type OurProgram, PROGRAMS } from "./programs.ts";
import type { Score } from "./screensaver.ts";
import type { Updates } from "./updates.ts";
import * as wording from "./wording.ts";

/** The game names itself in a remark or a title, with one M or two. */
const HAMURABI = /HAM+URABI/i;

/** What a newcomer with nothing to paste can start: our programs, and the autoplayer. */
export class Shelf {
  #machine: string | undefined;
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
    const offers = await this.machine.offers();
    const games = PROGRAMS.map((program) => ({
      label: program.title,
      aside: offers.find(({ name }) => name === program.machine)?.title,
      detail: program.about,
      perform: () => this.#load(program, { thenRun: true }),
    }));
    this.notices.show(wording.shelf(games, () => this.#watch()));
  }

  /** The user has taken over. */
  stopShow(): void {
    this.#show?.abort();
    this.#show = undefined;
  }

  #load({ url, machine }: OurProgram, options?: { thenRun: boolean }): Promise<boolean> {
    return this.feeder.fetch(url, { ...options, model: { machine } });
  }

  /** The Hamurabi in memory is played if there is one, and otherwise ours. */
  async #watch({ ours = false } = {}): Promise<void> {
    const { machine, notices, updates } = this;
    const { playOn } = await import("./screensaver.ts");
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
