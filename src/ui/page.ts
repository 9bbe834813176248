/** Joins the parts of the page to one machine. */
import type { RemoteMachine, Update } from "../worker/index.ts";
import { ringBell } from "./bell.ts";
import { find } from "./dom.ts";
import { Feeder } from "./input/feeder.ts";
import { watchKeys } from "./input/keys.ts";
import { watchLineField } from "./input/line-field.ts";
import { receiveTransfers } from "./input/transfers.ts";
import { activityOf, lightLamp } from "./lamp.ts";
import { Log } from "./log.ts";
import type { Notices } from "./notices.ts";
import { openPaperScreen } from "./screens/paper/paper-screen.ts";
import type { Screen } from "./screens/screen.ts";
import * as wording from "./wording.ts";

/** The least time between two updates: nobody could see more, and the page needs time for the user. */
const FRAME_MS = 16;

export async function openPage(machine: RemoteMachine, notices: Notices): Promise<void> {
  const log = new Log(find("#log", HTMLElement));
  const feeder = new Feeder(machine, notices, find("#caps", HTMLInputElement));
  const screen = await openPaperScreen(find("#screen", HTMLElement), {
    typed: (text) => feeder.keys(text),
    printed: (finished, open) => log.add(finished, open),
    bell: ringBell,
  });
  connectControls(machine, screen, feeder, notices);
  screen.focus();

  for (;;) {
    const update = await machine.nextUpdate();
    if (update.replaced) {
      log.clear();
      screen.replace(update.output);
    } else screen.show(update.output);
    showStatus(update, machine, notices);
    // A hidden tab's timers all but stop, and the program would stop with them.
    if (!document.hidden) await Promise.all([screen.caughtUp(), new Promise((done) => setTimeout(done, FRAME_MS))]);
  }
}

function connectControls(machine: RemoteMachine, screen: Screen<unknown>, feeder: Feeder, notices: Notices): void {
  const returnToScreen = () => {
    screen.showLatest();
    screen.focus();
  };
  const onPress = (selector: string, act: () => void) =>
    find(selector, HTMLElement).addEventListener("click", (event) => {
      event.preventDefault();
      notices.clearPassing();
      returnToScreen();
      act();
    });
  const picker = find("#file", HTMLInputElement);

  onPress("#run", () => machine.run());
  onPress("#break", () => machine.pressBreak());
  onPress("#open", () => picker.click());
  onPress("#sample", () => feeder.play(find("#sample", HTMLAnchorElement).href));
  onPress("#reset", async () => {
    notices.clear();
    if (await machine.reset()) notices.show(wording.wasReset);
  });
  onPress("#undo", () => {
    notices.clear();
    machine.undo();
  });
  notices.onClose = returnToScreen;

  receiveTransfers(picker, {
    text(text) {
      returnToScreen();
      feeder.text(text);
    },
    files(files) {
      returnToScreen();
      feeder.files(files);
    },
  });
  watchKeys({
    focusScreen: returnToScreen,
    pressBreak() {
      screen.showLatest();
      machine.pressBreak();
    },
  });
  watchLineField(find("#line", HTMLFormElement), find("#line input", HTMLInputElement), (text) => {
    screen.showLatest();
    feeder.keys(text);
  });
}

function showStatus(update: Update, machine: RemoteMachine, notices: Notices): void {
  lightLamp(activityOf(update));
  find("#undo", HTMLButtonElement).disabled = !update.canUndo;
  notices.showProgress(
    update.progress === undefined ? undefined : { fraction: update.progress, cancel: () => machine.cancel() },
  );
  const report = update.loaded && wording.loaded(update.loaded);
  if (report) notices.show(report);
  if (update.jam !== undefined) notices.show(wording.jammed(update.jam, () => machine.reset()));
}
