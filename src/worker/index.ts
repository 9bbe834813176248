/** The page's side of the worker. */
import { proxy, wrap } from "comlink";
import type { Controls } from "./worker.ts";

export type { ProcessorView, ShownVariable } from "../debugger/index.ts";
export type { Parcel, Shareable } from "./courier.ts";
export type { Checksum } from "./drafting/review.ts";
export type { Sheet } from "./drafting/scribe.ts";
export type { Interest, Move, Sight } from "./inspector.ts";
export type { LoadOptions, Outcome } from "./intake.ts";
export type { Item } from "./keeping/cabinet.ts";
export type { KeepingNews, Return } from "./keeping/keeper.ts";
export type { Stroke } from "./operator.ts";
export type { Remedies } from "./porter.ts";
export { type Description, type Frame, type LoadReport, type Model, SAMPLE_RATE, type Update } from "./update.ts";

/** Makes a function of the page's one that the worker can call. */
export const listener = proxy;

export type RemoteMachine = Controls;

/** Starts a machine in a worker of its own. With no seed, every reset draws a new one. */
export function startMachine(seed: number | undefined, failed: (cause: string) => void): RemoteMachine {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module", name: `${seed ?? ""}` });
  worker.addEventListener("error", ({ message }) => failed(message || "Its code could not be loaded."));
  return wrap<Controls>(worker);
}
