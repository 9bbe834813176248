import { OPEN_BUS } from "../../../devices/device.ts";
import { VIA_REGISTERS, Via } from "../../../devices/interface/via.ts";
import { VicSound } from "../../../devices/sound/vic-sound.ts";
import { VIC_REGISTERS, VIC_TEXT, VIC_VISIBLE, Vic } from "../../../devices/video/vic.ts";
import type { Chipset, Connections } from "../../chipset.ts";
import { LOWER_CASE_SHAPES } from "../character-rom.ts";
import { Parts } from "../parts.ts";
import { CommodoreScreen, type Display } from "../screen.ts";
import { IrqLine, NTSC_CLOCK } from "../timing.ts";
import { firstViaPins, secondViaPins } from "./controls.ts";
import { videoMemory } from "./memory.ts";

/** The VIC repeats up to here. From here on, one address bit selects each VIA. */
const VIAS = 0x9100;
const FIRST_VIA = 0x10;
const SECOND_VIA = 0x20;

export const DISPLAY: Display = {
  columns: 22,
  rows: 23,
  visible: VIC_VISIBLE,
  text: VIC_TEXT,
  pixelAspect: 1.5,
  // Black, white, red, cyan, purple, green, blue, yellow; two oranges; and then paler kinds of red to yellow.
  palette: [
    0x000000, 0xffffff, 0xb02a26, 0x6fdfe6, 0xae42c4, 0x45b843, 0x2a2cb8, 0xe2dc3a, 0xcc6a1c, 0xeebb82, 0xeda4a0,
    0xb4f2f6, 0xe2a6f0, 0xa4eb9c, 0x9fa2f2, 0xfaf7ae,
  ],
};

export class Vic20Chipset implements Chipset<unknown[]> {
  readonly timer: IrqLine;
  readonly screen: CommodoreScreen;
  readonly sound: VicSound;
  private readonly vic: Vic;
  private readonly firstVia: Via;
  private readonly secondVia: Via;
  private readonly parts: Parts;

  constructor({ cpu, keyboard }: Connections) {
    this.vic = new Vic(cpu, videoMemory(cpu));
    this.sound = new VicSound(cpu, NTSC_CLOCK);
    this.firstVia = new Via(cpu, firstViaPins(keyboard));
    this.secondVia = new Via(cpu, secondViaPins(keyboard));
    this.timer = new IrqLine(cpu, [this.secondVia]);
    this.screen = new CommodoreScreen(this.vic, DISPLAY, () => this.vic.shapes === LOWER_CASE_SHAPES);
    this.parts = new Parts([this.vic, this.firstVia, this.secondVia, this.timer]);
  }

  read(address: number): number {
    if (address < VIAS) return this.vic.read(address % VIC_REGISTERS);
    return this.viaAt(address)?.read(address % VIA_REGISTERS) ?? OPEN_BUS;
  }

  write(address: number, value: number): void {
    if (address < VIAS) {
      this.vic.write(address % VIC_REGISTERS, value);
      this.sound.write(address % VIC_REGISTERS, value);
    } else {
      this.viaAt(address)?.write(address % VIA_REGISTERS, value);
    }
  }

  reset(): void {
    this.parts.reset();
    this.sound.restart(this.vic.snapshot());
  }

  snapshot(): unknown[] {
    return this.parts.snapshot();
  }

  restore(state: unknown[]): void {
    this.parts.restore(state);
    this.sound.restart(this.vic.snapshot());
  }

  private viaAt(address: number): Via | undefined {
    if (address & FIRST_VIA) return this.firstVia;
    return address & SECOND_VIA ? this.secondVia : undefined;
  }
}
