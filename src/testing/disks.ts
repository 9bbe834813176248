/** For tests of SAVE and LOAD. */
import { Disk, type Machine, Session } from "../session/index.ts";

const MAX_CYCLES = 200_000_000;

/** Gives a way to enter lines, which tells what the last one printed, without its echo or `READY.` */
export function commandsTo(session: Session): (...lines: string[]) => string {
  return (...lines) => {
    let printed = "";
    for (const text of lines) {
      session.load([{ text, fileLine: 0 }]);
      if (session.run(MAX_CYCLES) === "started") session.takeOutput();
      if (session.runUntilWaiting(MAX_CYCLES) !== "waiting") throw new Error(session.jam ?? `${text} never ends.`);
      printed = session.takeUnwrapped();
    }
    return printed.replace(/READY\.\n$/, "").trim();
  };
}

export function withDisk(machine: Machine, disk = new Disk()): (...lines: string[]) => string {
  const session = new Session(machine, { seed: 1 });
  session.disk = disk;
  return commandsTo(session);
}
