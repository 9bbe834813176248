import type { RemoteMachine } from "../../worker/index.ts";
import { find } from "../dom.ts";
import type { Notices } from "../notices.ts";
import type { Stage } from "../screens/stage.ts";
import { unfetched } from "../wording.ts";

/** The Share key. Its dialog is fetched when it is first pressed. */
export function connectShareKey(machine: RemoteMachine, stage: Stage, notices: Notices): void {
  let isOpening = false;
  find("#share", HTMLButtonElement).addEventListener("click", async () => {
    if (isOpening) return;
    isOpening = true;
    const fetched = await Promise.all([import("./dialog.ts"), machine.shareable()]).catch(() => undefined);
    isOpening = false;
    if (!fetched) return notices.show(unfetched("The code for sharing could not be fetched."));
    const [{ showSharing }, shareable] = fetched;
    notices.clearPassing();
    showSharing(shareable, stage.view(), () => stage.attend());
  });
}
