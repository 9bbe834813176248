/** The page's side of the worker. */
import { type Remote, wrap } from "comlink";
import type { Controls } from "./worker.ts";

export type { Outcome } from "./intake.ts";
export type { LoadReport, Update } from "./update.ts";

export type RemoteMachine = Remote<Controls>;

/** Starts a machine in a worker of its own. With no seed, every reset draws a new one. */
export function startMachine(seed: number | undefined, failed: (cause: string) => void): RemoteMachine {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module", name: `${seed ?? ""}` });
  worker.addEventListener("error", ({ message }) => failed(message || "Its code could not be loaded."));
  return wrap<Controls>(worker);
}
