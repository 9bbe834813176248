/** The page's entry. It is kept small so that the worker starts while xterm.js and the fonts are still loading. */
import "@fontsource/ibm-plex-mono/latin-500.css";
import "@fontsource/ibm-plex-serif/latin-400-italic.css";
import { startMachine } from "../worker/index.ts";
import { isEmbedded, modelIn, requestIn, seedIn, usesStore } from "./address.ts";
import { lightLamp } from "./console/lamp.ts";
import { find } from "./dom.ts";
import { holdEarlyPress } from "./early-press.ts";
import { Keeping, keptId } from "./keeping/keeping.ts";
import { Notices } from "./notices.ts";
import { Embed } from "./sharing/embed.ts";
import * as wording from "./wording.ts";

const embed = isEmbedded(location.search) ? new Embed() : undefined;
const notices = new Notices(find("#notices", HTMLElement));

function fail(cause: string): void {
  lightLamp("failed");
  notices.showProgress(undefined);
  notices.show(wording.failed(cause));
}

const seed = seedIn(location.search);
if (seed === "invalid") notices.show(wording.badSeed);
const machine = startMachine(typeof seed === "number" ? seed : undefined, fail);

const model = modelIn(location.search);
const complain = (complaint: string | undefined) => void (complaint && notices.show(wording.badModel(complaint)));
const startAfresh = () => model && machine.startWith(model).then(complain, (error) => complain(error.message));

const keeping = usesStore(location.search) ? new Keeping(machine, notices) : undefined;
const request = requestIn(location);
// A guest may read its disk at once, so the store is opened before it comes.
const returning = keptId() === undefined && !request ? undefined : keeping?.start();

/** After a reload the game goes on, and what the address asks for is not opened again. */
async function start() {
  if (await returning) return undefined;
  await startAfresh();
  return request;
}

const starting = returning || model || request ? start() : undefined;

const onReady = holdEarlyPress();
import("./page.ts")
  .then(({ openPage }) => openPage(machine, notices, { starting, keeping, embed, onReady }))
  .catch((error) => fail(String(error)));
