/** The worker's entry: the machine, behind comlink. */
import { expose } from "comlink";
import { DEFAULT_MACHINE, OFFERS, UnfetchedError } from "../session/index.ts";
import type { Clerks } from "./clerks.ts";
import type { Courier } from "./courier.ts";
import type { Scribe } from "./drafting/scribe.ts";
import { setupFor } from "./fetching.ts";
import type { Inspector } from "./inspector.ts";
import type { Cabinet } from "./keeping/cabinet.ts";
import type { KeepingNews } from "./keeping/keeper.ts";
import { Operator } from "./operator.ts";
import { Runner } from "./runner.ts";
import type { Model } from "./update.ts";

/** By now the first prompt has been sent, and there is time to fetch what the first key or paste will need. */
const FIRST_VIEW_MS = 250;

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** The page gives its seed as the worker's name, so that the machine can start before any message comes. */
const nextSeed = self.name ? () => Number(self.name) : randomSeed;
const operator = new Operator({ machine: DEFAULT_MACHINE }, nextSeed);
const runner = new Runner(operator);

let clerks: Promise<Clerks> | undefined;
let scribe: Promise<Scribe> | undefined;
/** There is none, and so no way to the store, until the page asks to `keep`. */
let cabinet: Cabinet | undefined;
let inspector: Promise<Inspector> | undefined;
let courier: Promise<Courier> | undefined;
let lastCall: Promise<unknown> = Promise.resolve();

function fetchClerks(): Promise<Clerks> {
  clerks ??= import("./clerks.ts").then(({ clerksFor }) => clerksFor(operator));
  return clerks;
}

/** With the checker, it is large, and only the listing pane needs it. */
function fetchScribe(): Promise<Scribe> {
  scribe ??= import("./drafting/scribe.ts").then(({ Scribe }) => new Scribe(operator));
  return scribe;
}

function fetchInspector(): Promise<Inspector> {
  inspector ??= import("./inspector.ts").then(({ Inspector }) => new Inspector(operator));
  return inspector;
}

function fetchCourier(): Promise<Courier> {
  courier ??= Promise.all([import("./courier.ts"), porter()]).then(
    ([{ Courier }, owner]) => new Courier(operator, owner),
    (cause) => {
      courier = undefined;
      throw new UnfetchedError("The code for links could not be fetched.", { cause });
    },
  );
  return courier;
}

/** Calls take their turns, so that no key overtakes a paste that is fetching its machine. */
function inTurn<Result>(act: () => Result | Promise<Result>): Promise<Result> {
  const result = lastCall.then(act).finally(() => {
    runner.wake();
    cabinet?.keeper.wake();
  });
  // As the worker's own failure, since few callers wait for an answer.
  lastCall = result.catch((error) => error instanceof UnfetchedError || reportError(error));
  return result;
}

type Method = (...args: never[]) => unknown;
type Exposed<Owner, Name extends keyof Owner> = {
  [Each in Name]: Owner[Each] extends (...args: infer Arguments) => infer Result
    ? (...args: Arguments) => Promise<Awaited<Result>>
    : never;
};

function methodsOf<Owner extends Record<Name, Method>, Name extends string>(
  owner: () => Owner | Promise<Owner>,
  names: readonly Name[],
): Exposed<Owner, Name> {
  const exposed = names.map((name) => [name, (...args: never[]) => inTurn(async () => (await owner())[name](...args))]);
  return Object.fromEntries(exposed);
}

const intake = async () => (await fetchClerks()).intake;
const porter = async () => (await fetchClerks()).porter;

/** A store that fails is the caller's to explain, and no failure of the worker's. */
async function atCabinet<Result>(act: (cabinet: Cabinet) => Promise<Result>): Promise<Result> {
  const [outcome] = await inTurn(() => Promise.allSettled([cabinet ? act(cabinet) : Promise.reject()]));
  if (outcome.status === "rejected") throw outcome.reason;
  return outcome.value;
}

const drawer =
  <Name extends Exclude<keyof Cabinet, "keeper">>(name: Name) =>
  (...args: Parameters<Cabinet[Name]>) =>
    atCabinet((cabinet) => Reflect.apply(cabinet[name], cabinet, args)) as ReturnType<Cabinet[Name]>;

async function keep(id: string | undefined, tell: (news: KeepingNews) => void) {
  inTurn(async () => {
    const [{ Cabinet }, owner] = await Promise.all([import("./keeping/cabinet.ts"), porter()]);
    cabinet ??= new Cabinet(operator, owner, tell);
  }).catch(() => {});
  return drawer("start")(id);
}

const controls = {
  keep,
  items: drawer("items"),
  open: drawer("open"),
  rename: drawer("rename"),
  restore: drawer("restore"),
  remove: drawer("remove"),
  download: drawer("download"),
  unkept: drawer("unkept"),
  ...methodsOf(() => operator, ["configure", "press", "repeat", "hold", "cancel", "run", "pressBreak", "undo"]),
  ...methodsOf(async () => (await fetchClerks()).resetter, ["reset"]),
  ...methodsOf(intake, ["type", "paste", "load"]),
  ...methodsOf(porter, ["switchTo", "listing", "remedies", "squeezeAndRun", "exportFormats", "exportAs"]),
  ...methodsOf(fetchScribe, ["turnToSheet", "edit", "takeChanges", "review", "explain", "renumbered"]),
  ...methodsOf(fetchInspector, ["look", "lookAway", "move", "toggleBreakpoint", "rewind"]),
  ...methodsOf(fetchCourier, ["shareable", "openLink"]),
  /** Gives what is wrong with the model, if anything. */
  startWith: (model: Model) =>
    inTurn(async () => {
      const { setup, complaint } = await setupFor(model);
      if (setup) operator.startAfresh(setup);
      return complaint;
    }),
  offers: async () => OFFERS.map(({ name, title }) => ({ name, title })),
  nextUpdate: () => runner.nextUpdate(),
};

export type Controls = typeof controls;

expose(controls);
setTimeout(fetchClerks, FIRST_VIEW_MS);
