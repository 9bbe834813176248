/** The Apple 1's one interface chip, with the keyboard on one side and the display on the other. */
import { OPEN_BUS } from "../../devices/device.ts";
import { HOST_PORT, KEYBOARD } from "../../devices/registers.ts";
import { TerminalDisplay, type TerminalDisplayState } from "../../devices/terminal-display.ts";
import type { Chipset, Connections, Screen } from "../chipset.ts";
import { pictureOf } from "./picture.ts";

export const CLOCK = 1_023_000;

/** The display takes one character in each frame. */
const FRAME_CYCLES = CLOCK / 60;
/** The cursor shows for two thirds of each blink. */
const BLINK_CYCLES = 30 * FRAME_CYCLES;

/** Only these address lines are decoded, so $D010-$D013 appear again all over their page, as at $D0F2. */
const DECODED = 0x13;
const REGISTER = { key: 0x10, keyStatus: 0x11, display: 0x12 } as const;
const HIGH_BIT = 0x80;

/** A program that looks this often for a key, and prints nothing meanwhile, is waiting for one. */
const LOOKS_IN_A_WAIT = 16;

const afterReset = () => ({ lastKey: 0, vainLooks: 0, busyUntil: 0 });

interface Apple1State {
  readonly registers: ReturnType<typeof afterReset>;
  readonly display: TerminalDisplayState;
}

export class Apple1Chipset implements Chipset<Apple1State> {
  readonly screen: Screen = {
    text: () => this.display.text(),
    cursor: () => this.display.cursor(),
    picture: () => pictureOf(this.display.text(), this.showsCursor ? this.display.cursor() : undefined),
  };
  private readonly display: TerminalDisplay;
  private registers = afterReset();

  constructor(private readonly board: Connections) {
    const { cpu, hostPort, keyboard, printer } = board;
    this.display = new TerminalDisplay(printer);
    // Keys typed ahead, while the machine was asking, stop nothing.
    keyboard.onPress = () => {
      if (hostPort.phase === "running") cpu.irq = true;
    };
  }

  read(address: number): number {
    const { registers, board } = this;
    switch (address & DECODED) {
      case REGISTER.key:
        if (board.keyboard.pending > 0) registers.lastKey = board.keyboard.read(KEYBOARD.data);
        return registers.lastKey | HIGH_BIT;
      case REGISTER.keyStatus:
        return this.lookForKey() ? HIGH_BIT : 0;
      case REGISTER.display:
        return board.paced && board.cpu.cycles < registers.busyUntil ? HIGH_BIT : 0;
      default:
        return OPEN_BUS;
    }
  }

  write(address: number, value: number): void {
    if ((address & DECODED) !== REGISTER.display) return;
    const { registers, board } = this;
    registers.vainLooks = 0;
    if (board.paced) registers.busyUntil = (Math.floor(board.cpu.cycles / FRAME_CYCLES) + 1) * FRAME_CYCLES;
    this.display.show(value);
  }

  reset(): void {
    this.registers = afterReset();
    this.display.clear();
  }

  snapshot(): Apple1State {
    return { registers: { ...this.registers }, display: this.display.snapshot() };
  }

  restore({ registers, display }: Apple1State): void {
    this.registers = { ...registers };
    this.display.restore(display);
  }

  private get showsCursor(): boolean {
    return this.board.cpu.cycles % BLINK_CYCLES < (BLINK_CYCLES * 2) / 3;
  }

  /** Machine code cannot tell the host port that it waits, so this does it on its behalf. */
  private lookForKey(): boolean {
    const { registers, board } = this;
    const found = board.keyboard.pending > 0;
    registers.vainLooks = found ? 0 : (registers.vainLooks + 1) % LOOKS_IN_A_WAIT;
    if (!found && registers.vainLooks === 0) board.hostPort.write(HOST_PORT.poll, 0);
    return found;
  }
}
