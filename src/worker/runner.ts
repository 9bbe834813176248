import type { Need, Operator } from "./operator.ts";
import type { Update } from "./update.ts";

/** Calls from the page are served only between slices. */
const SLICE_MS = 4;
/** A program that finds no key this often in one slice is waiting for one. */
const POLLS_A_SLICE = 32;
/** How long a machine sleeps: between frames, between rounds of vain polls, and between looks at its cursor. */
const REST_MS = { frame: 16, polling: 32, waiting: 80 };
/** Time that is lost beyond this stays lost, so that a machine does not race when its host wakes up. */
const MOST_OWED_MS = 200;
/** A machine that runs flat out draws its screen no more often than this. */
const LOOK_MS = 12;

/** Gives a machine host time in slices: flat out, or as much as the wall clock owes it, or none. */
export class Runner {
  /** A message yields at once. A timer would lose half the time, and a promise would never let calls in. */
  readonly #channel = new MessageChannel();
  #scheduled = false;
  #blocked = false;
  #rest: ReturnType<typeof setTimeout> | undefined;
  #listener: ((update: Update) => void) | undefined;
  /** In cycles. Whatever the speed, a machine with a clock is not to fall behind it. */
  #owed = 0;
  #owedAt = performance.now();
  #lookedAt = 0;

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
    const { operator } = this;
    const { session } = operator;
    const start = performance.now();
    this.#scheduled = false;
    this.#accrue(start, session.machine.clock ?? 0);

    let need = "time" as Need;
    let polls = 0;
    const isIdle = () => operator.isPaced || need === "key" || polls >= POLLS_A_SLICE;
    const isDone = () => need === "blocked" || (this.#owed <= 0 && isIdle());
    while (!isDone() && performance.now() < start + SLICE_MS) {
      const before = session.cycles;
      need = operator.step(this.#owed);
      this.#owed = Math.max(0, this.#owed - (session.cycles - before));
      if (need === "polled") polls++;
    }

    this.#blocked = need === "blocked";
    if (isDone()) this.#sleep(need);
    else this.wake();
    if (isDone() || start > this.#lookedAt + LOOK_MS) this.#tell();
  }

  #accrue(now: number, clock: number): void {
    const cyclesIn = (ms: number) => (ms * clock) / 1000;
    this.#owed = Math.min(this.#owed + cyclesIn(now - this.#owedAt), cyclesIn(MOST_OWED_MS));
    this.#owedAt = now;
  }

  /** A machine with no clock has nothing to do until a key comes. */
  #sleep(need: Need): void {
    const { session, monitor } = this.operator.desk;
    const hasClock = session.machine.clock !== undefined;
    if (need === "blocked" || (need === "key" && !hasClock)) return;
    const isQuiet = need === "key" && !monitor.isSounding;
    const ms = isQuiet ? REST_MS.waiting : hasClock ? REST_MS.frame : REST_MS.polling;
    this.#rest = setTimeout(() => this.wake(), ms);
  }

  #tell(): void {
    if (!this.#listener) return;
    this.#lookedAt = performance.now();
    const update = this.operator.takeUpdate();
    if (!update) return;
    this.#listener(update);
    this.#listener = undefined;
    if (this.#blocked) this.wake(); // it may have been waiting for just this
  }
}
