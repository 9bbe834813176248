import image from "../../../../roms/images/c64.rom";
import { CommodoreDrive } from "../../../devices/drive/commodore-drive.ts";
import { Board } from "../../board.ts";
import type { Machine } from "../../machine.ts";
import { keyLayout } from "../key-layout.ts";
import { PASTE_PREFIX, petscii } from "../petscii.ts";
import { LIST_COMMAND, programFile } from "../program-file.ts";
import { NTSC_CLOCK } from "../timing.ts";
import { C64Chipset, DISPLAY } from "./chipset.ts";
import { banks, REGIONS } from "./memory.ts";

/** The C64 around a ROM image. */
export const c64With = (rom: Uint8Array): Machine => ({
  name: "c64",
  title: "C64",
  columns: DISPLAY.columns,
  characters: petscii,
  clock: NTSC_CLOCK,
  pastePrefix: PASTE_PREFIX,
  quietPrefix: PASTE_PREFIX,
  keyLayout: () => keyLayout(DISPLAY.palette),
  listCommand: LIST_COMMAND,
  programFile,
  switchOn: (seed) =>
    new Board(
      {
        rom,
        regions: REGIONS,
        banks: banks(),
        drive: () => new CommodoreDrive(),
        chipset: (wires) => new C64Chipset(wires),
      },
      seed,
    ),
});

export const c64 = c64With(image);
