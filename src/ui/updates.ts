import type { Phase } from "../session/index.ts";
import type { Update } from "../worker/index.ts";

/** Far more than any game prints between two questions. */
const MOST_KEPT = 8192;

/** Passes the worker's updates on to the parts of the page that follow them. */
export class Updates {
  readonly #listeners = new Set<(update: Update) => void>();

  /** Gives a way to stop listening. */
  listen(listener: (update: Update) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  announce(update: Update): void {
    for (const listener of this.#listeners) listener(update);
  }

  /** What is printed from now until the machine next waits. */
  untilSettled(stop: AbortSignal): Promise<{ printed: string; phase: Phase }> {
    let printed = "";
    return new Promise((resolve, reject) => {
      const leave = this.listen(({ transcript, settled, phase }) => {
        printed = (printed + transcript).slice(-MOST_KEPT);
        if (stop.aborted || settled) leave();
        if (stop.aborted) reject(stop.reason);
        else if (settled) resolve({ printed, phase });
      });
    });
  }
}
