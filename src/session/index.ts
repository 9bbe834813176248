/** What the page, the command line and the tools drive a machine with. */
export {
  DISK_LIMITS,
  Disk,
  type DiskFile,
  type FileKind,
  type FileName,
  folded,
} from "../devices/drive/disk.ts";
export type { Phase } from "../devices/host-port.ts";
export { type Controls, JOYSTICK, NOTHING_HELD } from "../devices/keyboard.ts";
export type { Picture, Screen, Sound } from "../machines/chipset.ts";
export type { Key, Keycap, KeyLayout } from "../machines/key-layout.ts";
export type { Machine } from "../machines/machine.ts";
export { DEFAULT_MACHINE, OFFERS, offerOf, UnfetchedError } from "../machines/on-demand.ts";
export { Backup, type History } from "./backup.ts";
export type { Ending } from "./ending.ts";
export { offersKey, pressForPoll } from "./polls.ts";
export {
  type End,
  endAt,
  enterProgram,
  type Player,
  play,
  refusalNote,
  runPastFullScreen,
  startCommand,
  starterOf,
  startProgram,
} from "./script.ts";
export { LARGEST_SEED, type Pause, type Refusal, Session, type Snapshot } from "./session.ts";
