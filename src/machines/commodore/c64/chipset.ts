import { type Device, OPEN_BUS } from "../../../devices/device.ts";
import { CIA_REGISTERS, Cia } from "../../../devices/interface/cia.ts";
import { SID_REGISTERS, Sid } from "../../../devices/sound/sid/sid.ts";
import { VIC_II_VISIBLE } from "../../../devices/video/vic-ii/picture.ts";
import { VIC_II_TEXT } from "../../../devices/video/vic-ii/playfield.ts";
import { VIC_II_REGISTERS } from "../../../devices/video/vic-ii/registers.ts";
import { VicII } from "../../../devices/video/vic-ii/vic-ii.ts";
import type { Chipset, Connections } from "../../chipset.ts";
import { PAGE } from "../low-memory.ts";
import { Parts } from "../parts.ts";
import { CommodoreScreen, type Display } from "../screen.ts";
import { IrqLine, NTSC_CLOCK } from "../timing.ts";
import { controlPins } from "./controls.ts";
import { C64Memory } from "./memory.ts";

export const DISPLAY: Display = {
  columns: 40,
  rows: 25,
  visible: VIC_II_VISIBLE,
  text: VIC_II_TEXT,
  pixelAspect: 1,
  // Black, white, red, cyan, purple, green, blue, yellow; orange, brown, pink, two greys, pale green, blue and grey.
  palette: [
    0x000000, 0xffffff, 0x9a3a36, 0x78d2d0, 0x9444a6, 0x58b04c, 0x342c9c, 0xe8ec74, 0xa05e28, 0x5e4010, 0xcc7470,
    0x4c4c4c, 0x808080, 0xaaf49c, 0x8c88f0, 0xb6b6b6,
  ],
};

/** A chip's registers repeat from `start` up to `end`. */
interface Socket {
  readonly start: number;
  readonly end: number;
  readonly chip: Device;
  readonly registers: number;
}

export class C64Chipset implements Chipset<unknown[]> {
  readonly timer: IrqLine;
  readonly screen: CommodoreScreen;
  readonly sound: Sid;
  private readonly memory: C64Memory;
  private readonly secondCia: Cia;
  private readonly socketsByPage: Socket[] = [];
  private readonly parts: Parts;

  constructor({ cpu, keyboard }: Connections) {
    const memory = new C64Memory(cpu);
    const vic = new VicII(cpu, memory);
    const sid = new Sid(cpu, NTSC_CLOCK);
    const firstCia = new Cia(cpu, NTSC_CLOCK, controlPins(keyboard));
    const secondCia = new Cia(cpu, NTSC_CLOCK);
    const sockets: Socket[] = [
      { start: 0xd000, end: 0xd400, chip: vic, registers: VIC_II_REGISTERS },
      { start: 0xd400, end: 0xd800, chip: sid, registers: SID_REGISTERS },
      { start: 0xdc00, end: 0xdd00, chip: firstCia, registers: CIA_REGISTERS },
      { start: 0xdd00, end: 0xde00, chip: secondCia, registers: CIA_REGISTERS },
    ];
    for (const socket of sockets) {
      for (let address = socket.start; address < socket.end; address += PAGE)
        this.socketsByPage[address / PAGE] = socket;
    }
    this.memory = memory;
    this.secondCia = secondCia;
    this.sound = sid;
    this.timer = new IrqLine(cpu, [firstCia, vic], () => vic.scanFrame());
    this.screen = new CommodoreScreen(vic, DISPLAY, () => memory.hasLowerCaseAt(vic.shapes));
    this.parts = new Parts([memory, vic, sid, firstCia, secondCia, this.timer]);
  }

  read(address: number): number {
    const socket = this.socketAt(address);
    return socket ? socket.chip.read(address % socket.registers) : OPEN_BUS;
  }

  write(address: number, value: number): void {
    const socket = this.socketAt(address);
    if (socket) socket.chip.write(address % socket.registers, value);
    else if (address < PAGE) this.memory.writeZeroPage(address, value);
    if (socket?.chip === this.secondCia) this.followVideoBank();
  }

  reset(): void {
    this.parts.reset();
    this.followVideoBank();
  }

  snapshot(): unknown[] {
    return this.parts.snapshot();
  }

  restore(state: unknown[]): void {
    this.parts.restore(state);
    this.followVideoBank();
  }

  private socketAt(address: number): Socket | undefined {
    return this.socketsByPage[Math.floor(address / PAGE)];
  }

  private followVideoBank(): void {
    this.memory.selectVideoBank(this.secondCia.outputA);
  }
}
