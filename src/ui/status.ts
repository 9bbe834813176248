/** What the page makes of each update, beside the screen. */
import type { Description, RemoteMachine, Update } from "../worker/index.ts";
import { activityOf, lightLamp } from "./console/lamp.ts";
import { find } from "./dom.ts";
import type { Feeder } from "./input/feeder.ts";
import type { Notices } from "./notices.ts";
import * as wording from "./wording.ts";

export function followStatus(machine: RemoteMachine, feeder: Feeder, notices: Notices): (update: Update) => void {
  const undo = find("#undo", HTMLButtonElement);
  let present: Description | undefined;

  async function offerRemedies(description: Description): Promise<void> {
    const remedies = await machine.remedies();
    const expand = (expansion: string) =>
      feeder.switchTo({ machine: description.machine, expansion }, { thenRun: true });
    notices.show(wording.shortOfMemory(description, remedies, { expand, squeeze: () => machine.squeezeAndRun() }));
  }

  return (update) => {
    const { replacement, progress, loaded, jam } = update;
    present = replacement ?? present;
    lightLamp(activityOf(update));
    undo.disabled = !update.canUndo;
    notices.showProgress(progress === undefined ? undefined : { fraction: progress, cancel: () => machine.cancel() });

    if (replacement?.hint && !notices.isShowing) notices.show({ kind: "passing", message: replacement.hint });
    const report =
      loaded &&
      wording.loaded(loaded, {
        switchTo: (model) => feeder.switchTo(model),
        review: () => feeder.onReview(),
        undo: () => machine.undo(),
      });
    if (report) notices.show(report);
    if (update.shortOfMemory && present) offerRemedies(present);
    if (jam !== undefined) notices.show(wording.jammed(jam, () => machine.reset()));
  };
}
