/** The console's keys, and the ways in which text reaches the page. */
import type { RemoteMachine } from "../worker/index.ts";
import { offerToSave } from "./console/saving.ts";
import { find } from "./dom.ts";
import type { Feeder } from "./input/feeder.ts";
import { watchKeys } from "./input/keys.ts";
import { watchLineField } from "./input/line-field.ts";
import { receiveTransfers } from "./input/transfers.ts";
import type { Notices } from "./notices.ts";
import type { Stage } from "./screens/stage.ts";
import type { Shelf } from "./shelf/shelf.ts";
import * as wording from "./wording.ts";

interface Parts {
  readonly machine: RemoteMachine;
  readonly stage: Stage;
  readonly feeder: Feeder;
  readonly notices: Notices;
  readonly shelf: Shelf;
}

export function connectControls({ machine, stage, feeder, notices, shelf }: Parts): void {
  const onPress = (selector: string, act: () => void) =>
    find(selector, HTMLElement).addEventListener("click", () => {
      shelf.stopShow();
      notices.clearPassing();
      stage.attend();
      act();
    });
  const filePicker = find("#file", HTMLInputElement);

  onPress("#run", () => machine.run());
  onPress("#break", () => machine.pressBreak());
  onPress("#open", () => filePicker.click());
  onPress("#save", () => offerToSave(machine, notices));
  onPress("#shelf", () => shelf.offer());
  onPress("#reset", async () => {
    notices.clear();
    if (await machine.reset()) notices.show(wording.wasReset);
  });
  onPress("#undo", () => {
    notices.clear();
    machine.undo();
  });
  notices.onClose = () => stage.attend();
  feeder.onFeed = () => shelf.stopShow();

  receiveTransfers(filePicker, {
    text(text) {
      stage.attend();
      feeder.text(text);
    },
    files(files) {
      stage.attend();
      feeder.files(files);
    },
  });
  watchKeys({
    focusScreen: () => stage.attend(),
    pressBreak() {
      if (notices.closeChoices()) return;
      shelf.stopShow();
      stage.showLatest();
      machine.pressBreak();
    },
  });
  watchLineField(find("#line", HTMLFormElement), find("#line input", HTMLInputElement), (text) => {
    stage.showLatest();
    feeder.keys(text);
  });
}
