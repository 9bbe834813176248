/** Shares the games out among threads. A game depends on its seed alone, so it matters not which thread plays it. */
import { parentPort, Worker, workerData } from "node:worker_threads";
import {
  CYCLES_A_TURN,
  type Ending,
  emptyTally,
  playGame,
  type StrategyName,
  type Tally,
  UnplayableError,
} from "../../autoplay/index.ts";
import { type Computer, type Note, switchOn } from "../../library/index.ts";
import { LARGEST_SEED } from "../../session/index.ts";
import { commandFile } from "../installation.ts";

const GAMES_IN_A_BATCH = 20;

export interface Job {
  readonly listing: Uint8Array;
  readonly machine: string | undefined;
  readonly ram: string | undefined;
  readonly program: string | undefined;
  readonly strategy: StrategyName;
  /** Of the first game. Each of the others has the next. */
  readonly seed: number;
  readonly games: number;
}

interface Share {
  readonly job: Job;
  /** One cell, common to all threads: how many games have been claimed. */
  readonly claimed: Int32Array;
}

type Message = { endings: Ending[] } | { complaint: string };

export function setUp({ listing, machine, ram, program }: Job): { computer: Computer; notes: Note[] } {
  const computer = switchOn({ machine, ram, maxCycles: CYCLES_A_TURN });
  return { computer, notes: computer.load(listing, { program }) };
}

/** Leaves out 0, which would give the game of 1 a second time. */
const seedOf = (game: number, first: number): number => ((Math.max(first, 1) - 1 + game) % LARGEST_SEED) + 1;

/** In a thread: claims a batch and plays it, until none is left. */
export function playShare(): void {
  const { job, claimed } = workerData as Share;
  const { computer } = setUp(job);
  const post = (message: Message): void => parentPort?.postMessage(message);
  const claim = (): number => Atomics.add(claimed, 0, GAMES_IN_A_BATCH);
  try {
    for (let first = claim(); first < job.games; first = claim()) {
      const length = Math.min(GAMES_IN_A_BATCH, job.games - first);
      const seeds = Array.from({ length }, (_, index) => seedOf(first + index, job.seed));
      post({ endings: seeds.map((seed) => playGame(computer, job.strategy, seed)) });
    }
  } catch (error) {
    if (!(error instanceof UnplayableError)) throw error;
    post({ complaint: error.message });
  }
}

/** Throws an `UnplayableError` if any game cannot be played to its end. */
export async function playOnThreads(job: Job, count: number, onProgress: (played: number) => void): Promise<Tally> {
  const argv = process.argv.slice(2);
  const share: Share = { job, claimed: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
  const threads = Array.from({ length: count }, () => new Worker(commandFile(), { argv, workerData: share }));
  const tally = emptyTally();
  let played = 0;
  try {
    return await new Promise((resolve, reject) => {
      function receive(message: Message): void {
        if ("complaint" in message) {
          reject(new UnplayableError(message.complaint));
          return;
        }
        for (const ending of message.endings) tally[ending]++;
        played += message.endings.length;
        onProgress(played);
        if (played === job.games) resolve(tally);
      }
      for (const thread of threads) thread.on("message", receive).on("error", reject);
    });
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
