/** Joins the parts of the page to the machine. */
import type { Description, RemoteMachine } from "../worker/index.ts";
import { putInAddress, type Request } from "./address.ts";
import { KeypadButton } from "./console/keypad-button.ts";
import { Picker } from "./console/picker.ts";
import { Switches } from "./console/switches.ts";
import { connectControls } from "./controls.ts";
import { find } from "./dom.ts";
import { Feeder } from "./input/feeder.ts";
import { watchGamepads } from "./input/gamepad.ts";
import { Keyboard } from "./input/keyboard.ts";
import type { Keeping } from "./keeping/keeping.ts";
import { Log } from "./log.ts";
import type { Notices } from "./notices.ts";
import { keepOffline } from "./offline.ts";
import { PaneDoor } from "./pane/door.ts";
import { Stage } from "./screens/stage.ts";
import { Arrivals } from "./sharing/arrivals.ts";
import { connectShareKey } from "./sharing/door.ts";
import type { Embed } from "./sharing/embed.ts";
import { Shelf } from "./shelf/shelf.ts";
import { Speaker } from "./sound/speaker.ts";
import { followStatus } from "./status.ts";
import { Updates } from "./updates.ts";
import { fitToVisibleArea } from "./viewport.ts";
import * as wording from "./wording.ts";

/** The least time between two updates: nobody could see more, and the page needs time for the user. */
const FRAME_MS = 12;

interface Opening {
  /**
   * For a machine that the address names or a reload brings back: until then, the page has no screen to show.
   * It gives any program that is still to be opened.
   */
  readonly starting?: Promise<Request | undefined>;
  /** Left out for a page that is to have no access to the store. */
  readonly keeping?: Keeping;
  readonly embed?: Embed;
  /** Called once the controls work, and the page shows its first machine. */
  onReady(): void;
}

export async function openPage(
  machine: RemoteMachine,
  notices: Notices,
  { starting, keeping, embed, onReady }: Opening,
): Promise<void> {
  const screenArea = find("#screen", HTMLElement);
  const log = new Log(find("#log", HTMLElement));
  const updates = new Updates();
  const speaker = new Speaker((blocked) => (blocked ? notices.show(wording.soundBlocked) : notices.clearPassing()));
  const switches = new Switches(machine, speaker, () => stage.attend());
  const feeder = new Feeder(machine, notices, switches);
  const keyboard = new Keyboard(machine, feeder, switches);
  const keypadButton = new KeypadButton(keyboard, notices);
  const shelf = new Shelf(machine, feeder, notices, updates);
  const pane = new PaneDoor({ machine, feeder, notices, switches, keypadButton, attend: () => stage.attend() });
  const stage: Stage = new Stage(screenArea, {
    typed: (text) => feeder.keys(text),
    printed: (finished, open) => log.add(finished, open),
    bell: () => embed?.isSilent || speaker.ring(),
  });
  // A worker cannot start while this thread is busy, so the screen is opened only once it has answered.
  const offers = await machine.offers();
  const request = await (starting ?? stage.setFor({ hasScreen: false }));

  const arrivals = new Arrivals(feeder, keeping);
  if (request) await arrivals.open(request);

  let present: Description | undefined;
  const picker = new Picker(offers, async (model, byKeys) => {
    if (!byKeys) stage.attend();
    if (!(await feeder.switchTo(model)) && present) picker.show(present);
  });
  connectControls({ machine, stage, feeder, notices, shelf, keyboard, keypadButton, updates });
  connectShareKey(machine, stage, notices);
  keyboard.watch(screenArea);
  fitToVisibleArea();
  keeping?.join(updates, () => stage.attend());
  watchGamepads(keyboard);
  keepOffline(updates);
  const showStatus = followStatus(machine, feeder, notices);
  updates.listen((update) => arrivals.follow(update));
  updates.listen(({ samples }) => samples && !embed?.isSilent && speaker.play(samples));
  if (embed) {
    keypadButton.putAway();
    embed.join({
      runAgain: () => arrivals.openAgain() || machine.run(),
      pressBreak: () => machine.pressBreak(),
      focusScreen: () => stage.attend(),
    });
    // A report of a load speaks of keys that an embed lacks.
    updates.listen((update) => showStatus({ ...update, loaded: undefined }));
  } else {
    updates.listen(showStatus);
    updates.listen((update) => pane.follow(update));
  }

  async function fitTo(description: Description): Promise<void> {
    present = description;
    keyboard.layout = description.keyLayout;
    picker.show(description);
    switches.show(description);
    putInAddress(description.chosen ? description : undefined);
    log.clear();
    await Promise.all([stage.setFor(description), keypadButton.refresh()]);
  }

  async function showNextUpdate(): Promise<void> {
    const update = await machine.nextUpdate();
    if (update.replacement) await fitTo(update.replacement);
    log.hush(update.progress !== undefined);
    stage.show(update);
    updates.announce(update);
    // A hidden tab's timers all but stop, and the program would stop with them.
    if (!document.hidden) await Promise.all([stage.caughtUp(), new Promise((done) => setTimeout(done, FRAME_MS))]);
  }

  await showNextUpdate();
  onReady();
  for (;;) await showNextUpdate();
}
