import { parseListing } from "../../src/listing/index.ts";
import { DEFAULT_MACHINE, play, Session, startProgram } from "../../src/session/index.ts";

const WARM_UP_SECONDS = 3;

/** Runs an endless listing. Gives the bytes in use after a warm-up and at the end. Needs Node's `--expose-gc`. */
export function heapOver(listing: string, seconds: number): { before: number; after: number; cycles: number } {
  const session = new Session(DEFAULT_MACHINE, { seed: 1 });
  startProgram(session, parseListing(listing, DEFAULT_MACHINE.characters).lines);
  const heapAfter = (duration: number): number => {
    const end = performance.now() + 1000 * duration;
    while (performance.now() < end) {
      const stop = play(session, { read() {}, answer: () => undefined }, session.commandCycles + 10_000_000);
      if (stop !== "cycles") throw new Error(`The workload stopped: ${stop}.`);
    }
    for (const _twice of [1, 2]) globalThis.gc?.(); // buffers are freed a collection late
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  return { before: heapAfter(WARM_UP_SECONDS), after: heapAfter(seconds), cycles: session.cycles };
}
