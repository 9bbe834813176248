import type { Machine } from "../machine.ts";
import { PASTE_PREFIX, petscii } from "./petscii.ts";
import { LIST_COMMAND, programFile } from "./program-file.ts";
import { NTSC_CLOCK } from "./timing.ts";

/** What every Commodore is to the host. */
export const COMMODORE = {
  dialect: "microsoft",
  characters: petscii,
  clock: NTSC_CLOCK,
  pastePrefix: PASTE_PREFIX,
  quietPrefix: PASTE_PREFIX,
  listCommand: LIST_COMMAND,
  programFile,
} as const satisfies Partial<Machine>;
