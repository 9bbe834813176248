import image from "../../../../roms/images/vic20.rom";
import { CommodoreDrive } from "../../../devices/drive/commodore-drive.ts";
import { Board } from "../../board.ts";
import type { Machine } from "../../machine.ts";
import { characterRom } from "../character-rom.ts";
import { COMMODORE } from "../common.ts";
import { keyLayout } from "../key-layout.ts";
import { DISPLAY, Vic20Chipset } from "./chipset.ts";
import { EXPANSIONS, regions } from "./memory.ts";

/** Characters take only the first half of the palette. */
const INKS = 8;

/** The VIC-20 around a ROM image, which finds out for itself how much RAM there is. */
export const vic20With = (rom: Uint8Array): Machine => ({
  ...COMMODORE,
  name: "vic20",
  title: "VIC-20",
  columns: DISPLAY.columns,
  closingMessage: (printed) => printed.replaceAll("\n ERROR", " ERROR").split("\n").at(-1) ?? "",
  expansions: [...EXPANSIONS.keys()],
  keyLayout: () => keyLayout(DISPLAY.palette.slice(0, INKS)),
  switchOn: (seed, expansion) =>
    new Board(
      {
        rom,
        regions: regions(expansion),
        banks: characterRom(),
        drive: () => new CommodoreDrive(),
        chipset: (wires) => new Vic20Chipset(wires),
      },
      seed,
    ),
});

export const vic20 = vic20With(image);
