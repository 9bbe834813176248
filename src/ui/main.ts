/** The page's entry. It is kept small so that the worker starts while xterm.js and the fonts are still loading. */
import "@fontsource/ibm-plex-mono/latin-500.css";
import "@fontsource/ibm-plex-serif/latin-400-italic.css";
import { startMachine } from "../worker/index.ts";
import { modelIn, seedIn, usesStore } from "./address.ts";
import { lightLamp } from "./console/lamp.ts";
import { find } from "./dom.ts";
import { Keeping, keptId } from "./keeping/keeping.ts";
import { Notices } from "./notices.ts";
import * as wording from "./wording.ts";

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
const returning = keptId() === undefined ? undefined : keeping?.start();
const starting = returning ? returning.then((isBack) => (isBack ? undefined : startAfresh())) : startAfresh();

import("./page.ts")
  .then(({ openPage }) => openPage(machine, notices, { starting, keeping }))
  .catch((error) => fail(String(error)));
