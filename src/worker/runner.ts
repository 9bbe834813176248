import type { Operator } from "./operator.ts";
import type { Update } from "./update.ts";

/** Calls from the page are served only between slices. */
const SLICE_MS = 4;
/** A program that finds no key this often in one slice is waiting for one. It gets about a poll a millisecond. */
const POLLS_A_SLICE = 32;
const REST_MS = 32;

/** Gives a machine host time in slices while it has work to do, and none while it has not. */
export class Runner {
  /** A message yields at once. A timer would lose half the time, and a promise would never let calls in. */
  readonly #channel = new MessageChannel();
  #scheduled = false;
  #blocked = false;
  #rest: ReturnType<typeof setTimeout> | undefined;
  #listener: ((update: Update) => void) | undefined;

  constructor(private readonly operator: Operator) {
    this.#channel.port1.onmessage = () => this.#slice();
    this.wake();
  }

  /** For whenever the machine may have something new to do. */
  wake(): void {
    clearTimeout(this.#rest);
    if (!this.#scheduled) this.#channel.port2.postMessage(null);
    this.#scheduled = true;
  }

  /** Waits for news. The page asks only when it is ready for more, and that holds back a machine that prints on. */
  nextUpdate(): Promise<Update> {
    return new Promise((resolve) => {
      this.#listener = resolve;
      if (!this.#scheduled) this.#tell();
    });
  }

  #slice(): void {
    this.#scheduled = false;
    const deadline = performance.now() + SLICE_MS;
    let polls = 0;
    do {
      const need = this.operator.step();
      this.#blocked = need === "blocked";
      if (need === "polled") polls++;
    } while (!this.#blocked && polls < POLLS_A_SLICE && performance.now() < deadline);

    if (polls === POLLS_A_SLICE) this.#rest = setTimeout(() => this.wake(), REST_MS);
    else if (!this.#blocked) this.wake();
    this.#tell();
  }

  #tell(): void {
    const update = this.#listener && this.operator.takeUpdate();
    if (!update) return;
    this.#listener?.(update);
    this.#listener = undefined;
    if (this.#blocked) this.wake(); // it may have been waiting for just this
  }
}
