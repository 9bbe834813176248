import rom from "../../../roms/images/spectrum.rom";
import { OPEN_BUS } from "../../devices/device.ts";
import { JOYSTICK } from "../../devices/keyboard.ts";
import { Beeper } from "../../devices/sound/beeper.ts";
import { Track } from "../../devices/sound/track.ts";
import { Board } from "../board.ts";
import type { Chipset, Connections } from "../chipset.ts";
import type { Machine } from "../machine.ts";
import { SPECTRUM_BLOCKS, SPECTRUM_KEYS, spectrumCharacters } from "./characters.ts";
import { SINCLAIR } from "./common.ts";
import { keyLayout } from "./key-layout.ts";
import { KeyMatrix } from "./key-matrix.ts";
import { CLOCK, frameTimer, PORTS, regionsOf } from "./parts.ts";
import { SpectrumScreen, spectrumFont } from "./spectrum-screen.ts";

const FONT = { start: 15616, end: 16384 };
const RAM_END = 0x10000;

const PORT = { border: PORTS, joystick: PORTS + 1, toneLow: PORTS + 2, toneHigh: PORTS + 3 } as const;

/** From bit 0 of the joystick's port on. */
const SWITCHES = [JOYSTICK.right, JOYSTICK.left, JOYSTICK.down, JOYSTICK.up, JOYSTICK.fire];

interface SpectrumState {
  readonly border: number;
  readonly tone: readonly number[];
}

class SpectrumChipset implements Chipset<SpectrumState> {
  readonly timer = frameTimer;
  readonly screen: SpectrumScreen;
  readonly sound: Track;
  private readonly keys = new KeyMatrix(spectrumCharacters);
  private readonly tone = [0, 0];

  constructor(private readonly board: Connections) {
    this.screen = new SpectrumScreen(board);
    this.sound = new Track(board.cpu, CLOCK, new Beeper());
  }

  read(address: number): number {
    const { held } = this.board.keyboard;
    if (address < PORTS) return this.keys.read(address, held);
    if (address !== PORT.joystick) return OPEN_BUS;
    return SWITCHES.reduce((bits, closed, bit) => bits | (held.joystick & closed ? 1 << bit : 0), 0);
  }

  write(address: number, value: number): void {
    if (address === PORT.border) this.screen.border = value & 7;
    if (address !== PORT.toneLow && address !== PORT.toneHigh) return;
    this.tone[address - PORT.toneLow] = value;
    this.sound.write(address - PORT.toneLow, value);
  }

  reset(): void {
    this.restore({ border: 0, tone: [0, 0] });
  }

  snapshot(): SpectrumState {
    return { border: this.screen.border, tone: [...this.tone] };
  }

  restore({ border, tone }: SpectrumState): void {
    this.screen.border = border;
    this.sound.restart();
    for (const [index, value] of tone.entries()) this.write(PORT.toneLow + index, value);
  }
}

/** Sinclair BASIC with colour, pixels and a loudspeaker, and 48 KB. */
export const spectrum: Machine = {
  ...SINCLAIR,
  name: "spectrum",
  title: "Spectrum",
  characters: spectrumCharacters,
  pastePrefix: SPECTRUM_KEYS.paste,
  keysWhenFull: "y",
  keyLayout: () => ({ ...keyLayout(spectrumCharacters, SPECTRUM_BLOCKS), hasJoystick: true, smallLetters: true }),
  switchOn(seed) {
    const chipset = (board: Connections) => new SpectrumChipset(board);
    return new Board({ rom, regions: regionsOf(RAM_END, FONT), banks: spectrumFont(), chipset }, seed);
  },
};
