/** The page's side of the worker. */
import { proxy, wrap } from "comlink";
import type { Controls } from "./worker.ts";
import workerAddress from "./worker.ts?worker&url";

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

/** A frame in a strict sandbox has no origin, and so no worker of the site's. But a worker of its own may import one. */
function workerScript(): string {
  if (origin !== "null") return workerAddress;
  const address = new URL(workerAddress, location.href).href;
  return `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(address)}`)}`;
}

/** Starts a machine in a worker of its own. With no seed, every reset draws a new one. */
export function startMachine(seed: number | undefined, failed: (cause: string) => void): RemoteMachine {
  const worker = new Worker(workerScript(), { type: "module", name: `${seed ?? ""}` });
  worker.addEventListener("error", ({ message }) => failed(message || "Its code could not be loaded."));
  return wrap<Controls>(worker);
}
