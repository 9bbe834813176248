import image from "../../../../roms/images/c64.rom";
import { CommodoreDrive } from "../../../devices/drive/commodore-drive.ts";
import { Board } from "../../board.ts";
import type { Machine } from "../../machine.ts";
import { COMMODORE } from "../common.ts";
import { keyLayout } from "../key-layout.ts";
import { C64Chipset, DISPLAY } from "./chipset.ts";
import { banks, REGIONS } from "./memory.ts";

/** The C64 around a ROM image. */
export const c64With = (rom: Uint8Array): Machine => ({
  ...COMMODORE,
  name: "c64",
  title: "C64",
  columns: DISPLAY.columns,
  keyLayout: () => keyLayout(DISPLAY.palette),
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
