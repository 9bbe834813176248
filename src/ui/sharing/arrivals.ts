import { afterMark } from "../../listing/link/mark.ts";
import type { Update } from "../../worker/index.ts";
import { dropRequest, type Request, requestIn } from "../address.ts";
import type { Feeder } from "../input/feeder.ts";
import type { Keeping } from "../keeping/keeping.ts";

/** Opens the programs that the address asks for, and keeps each in it for as long as it is in the machine. */
export class Arrivals {
  #guest: string | undefined;
  /** Until it comes the address stays as it is, so that a reload tries again. */
  #isAwaited = requestIn(location) !== undefined;

  constructor(
    private readonly feeder: Feeder,
    private readonly keeping: Keeping | undefined,
  ) {
    // Unlike `hashchange` it comes at once, before any news from the store can be noted in the wrong place.
    window.addEventListener("popstate", () => this.#followAddress());
    // By way of the address, so that Back returns to what was here.
    feeder.onLink = (fragment) => {
      const before = location.href;
      location.hash = fragment;
      if (location.href === before) this.open({ fragment });
    };
  }

  /** A link is in the machine when this resolves. A file may take long, and the page does not wait for it. */
  async open(request: Request): Promise<void> {
    this.#isAwaited = true;
    if ("fragment" in request) await this.feeder.link(request.fragment);
    else void this.feeder.fetch(request.source, { program: request.program, guestFrom: request.source });
  }

  /** Tells whether the address asks for anything. */
  openAgain(): boolean {
    const request = requestIn(location);
    if (request) this.open(request);
    return request !== undefined;
  }

  follow({ replacement }: Update): void {
    if (!replacement) return;
    if (this.#isAwaited && replacement.guest) {
      this.#guest = replacement.guest;
      this.#isAwaited = false;
    } else if (!this.#isAwaited && replacement.guest !== this.#guest) dropRequest();
  }

  async #followAddress(): Promise<void> {
    this.#isAwaited = requestIn(location) !== undefined;
    if (await this.keeping?.followHistory()) return;
    // A new fragment that is no link leaves a `?load=` as it was.
    const hasOpened = afterMark(location.hash) !== undefined && (await this.feeder.link(location.hash));
    if (!hasOpened) this.keeping?.markHistory();
  }
}
