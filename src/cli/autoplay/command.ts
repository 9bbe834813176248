/** `typein autoplay`. Its threads run the same command, and come here too. */
import { availableParallelism } from "node:os";
import { isMainThread } from "node:worker_threads";
import { playGame, STRATEGIES, type StrategyName, totals, UnplayableError } from "../../autoplay/index.ts";
import { UnreadableError } from "../../listing/index.ts";
import { offerOf } from "../../session/index.ts";
import { Failure } from "../failure.ts";
import { showNotes } from "../notes.ts";
import type { AutoplayOptions } from "../options.ts";
import { checkExpansion, readInputFile } from "../program-file.ts";
import { isTerminal, print, STDERR } from "../stdio.ts";
import { histogram, ProgressBar } from "./display.ts";
import { type Job, playOnThreads, playShare, setUp } from "./threads.ts";

/** Fewer than this do not repay the starting of a thread. */
const GAMES_A_THREAD = 100;

function strategyNamed(name = "steward"): StrategyName {
  if (Object.hasOwn(STRATEGIES, name)) return name as StrategyName;
  throw new Failure(`there is no strategy "${name}". There are: ${Object.keys(STRATEGIES).join(", ")}.`);
}

/** Finds out what is wrong with a listing before any thread is started. */
function rehearse(file: string, job: Job): void {
  const { computer, notes } = setUp(job);
  showNotes(file, notes);
  playGame(computer, job.strategy, job.seed);
}

async function playAll(options: AutoplayOptions): Promise<void> {
  const { file, games, seed, machine, ram, program, json } = options;
  const strategy = strategyNamed(options.strategy);
  if (ram !== undefined) {
    const offer = offerOf(machine ?? "");
    if (!offer) throw new Failure("--ram needs --machine with autoplay.");
    checkExpansion(await offer.fetch(), ram);
  }
  // A copy, lest each thread be sent the whole of the buffer that it was read into.
  const listing = new Uint8Array(readInputFile(file));
  const job = { listing, machine, ram, program, strategy, seed, games };
  rehearse(file, job);

  const threads = options.threads ?? Math.min(availableParallelism(), Math.ceil(games / GAMES_A_THREAD));
  const bar = (await isTerminal(STDERR)) ? new ProgressBar(games) : undefined;
  const endings = await playOnThreads(job, Math.min(threads, games), (played) => bar?.show(played)).finally(() =>
    bar?.erase(),
  );
  const result = { ...totals(endings), endings, strategy, seed };
  print(json ? `${JSON.stringify(result)}\n` : histogram(result));
}

export async function autoplay(options: AutoplayOptions): Promise<void> {
  if (!isMainThread) return playShare();
  try {
    await playAll(options);
  } catch (error) {
    const reason = error instanceof Error && error.cause instanceof UnreadableError ? error.cause : error;
    if (!(reason instanceof UnplayableError || reason instanceof UnreadableError)) throw error;
    throw new Failure(`cannot autoplay ${options.file}. ${reason.message}`);
  }
}
