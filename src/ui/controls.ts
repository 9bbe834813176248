/** The console's keys, and the ways in which text reaches the page. */
import type { RemoteMachine } from "../worker/index.ts";
import type { KeypadButton } from "./console/keypad-button.ts";
import { rememberLargeType } from "./console/large-type.ts";
import { connectMenu } from "./console/menu.ts";
import { offerToSave } from "./console/saving.ts";
import { find, isTouchScreen } from "./dom.ts";
import type { Feeder } from "./input/feeder.ts";
import type { Keyboard } from "./input/keyboard.ts";
import { watchKeys } from "./input/keys.ts";
import { LineField } from "./input/line-field.ts";
import { receiveTransfers } from "./input/transfers.ts";
import type { Notices } from "./notices.ts";
import type { Stage } from "./screens/stage.ts";
import type { Shelf } from "./shelf/shelf.ts";
import type { Updates } from "./updates.ts";
import * as wording from "./wording.ts";

interface Parts {
  readonly machine: RemoteMachine;
  readonly stage: Stage;
  readonly feeder: Feeder;
  readonly notices: Notices;
  readonly shelf: Shelf;
  readonly keyboard: Keyboard;
  readonly keypadButton: KeypadButton;
  readonly updates: Updates;
}

export function connectControls({
  machine,
  stage,
  feeder,
  notices,
  shelf,
  keyboard,
  keypadButton,
  updates,
}: Parts): void {
  const onPress = (selector: string, act: () => void) =>
    find(selector, HTMLElement).addEventListener("click", () => {
      shelf.stopShow();
      notices.clearPassing();
      stage.attend();
      act();
    });
  const filePicker = find("#file", HTMLInputElement);
  const lineField = new LineField(find("#screen", HTMLElement), {
    line(text) {
      stage.showLatest();
      feeder.keys(text);
    },
    key(name) {
      stage.showLatest();
      keyboard.tap(name);
    },
    paste: (text) => feeder.text(text),
  });
  updates.listen((update) => lineField.follow(update));

  async function pasteClipboard(): Promise<void> {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text) return feeder.text(text);
    if (text === undefined) keypadButton.putAway();
    notices.show(text === undefined ? wording.clipboardRefused(isTouchScreen()) : wording.clipboardEmpty);
  }

  connectMenu();
  rememberLargeType();
  onPress("#run", () => {
    lineField.enterAny();
    machine.run();
  });
  find("#show-keypad", HTMLElement).addEventListener("click", ({ detail }) => detail > 0 && stage.attend());
  onPress("#paste", pasteClipboard);
  onPress("#break", () => machine.pressBreak());
  onPress("#open", () => filePicker.click());
  onPress("#save", () => offerToSave(machine, notices));
  onPress("#shelf", () => shelf.offer());
  onPress("#reset", async () => {
    notices.clear();
    if (await machine.reset()) notices.show(wording.wasReset(() => machine.undo()));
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
}
