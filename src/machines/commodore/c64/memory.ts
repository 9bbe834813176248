import type { Range, Region } from "../../../cpu/board.ts";
import type { Cpu } from "../../../cpu/cpu.ts";
import { allInputs, driven, type Port } from "../../../devices/interface/port.ts";
import type { VideoMemory } from "../../../devices/video/canvas.ts";
import { CHARACTER_ROM_SIZE, characterRom, LOWER_CASE_SHAPES } from "../character-rom.ts";
import { ramAt, SHARED_TOP, STACK_AND_BUFFERS, ZERO_PAGE, ZERO_PAGE_COPY } from "../low-memory.ts";

const BASIC_ROM = { start: 0xa000, end: 0xc000 };
const CHIPS = { start: 0xd000, end: 0xe000 };
const COLOUR_RAM = { start: 0xd800, end: 0xdc00 };
/** In the cartridge port's area. The ROM keeps a pasted line here, as it may be too long for the editor. */
const PASTE_RAM = { start: 0xdf00, end: 0xe000 };
const KERNAL_ROM = { start: 0xe000, end: 0x10000 };

/** Offsets in the banks. */
const BANK = { characters: 0, colours: 0x1000, paste: 0x1400, end: 0x1500 } as const;

/** The 6510's own port, at the bottom of the zero page, and what its pins select. */
const PORT = { direction: 0, data: 1 } as const;
const SELECT = { basic: 1, kernal: 2, chips: 4, all: 7 } as const;
/** The pins that read high as inputs: those three, and the one that says no cassette key is down. */
const PULLED_UP = 0x17;

/** The video chip sees one of four 16 KB banks. In the first and the third it finds the character ROM here. */
const VIDEO_BANK_SIZE = 0x4000;
const CHARACTERS_IN_VIEW = 0x1000;
const TWO_BANKS = 2 * VIDEO_BANK_SIZE - 1;

/** Before `C64Memory` banks anything in. */
export const REGIONS: readonly Region[] = [
  { ...ZERO_PAGE, write: "io" },
  STACK_AND_BUFFERS,
  { start: SHARED_TOP, end: KERNAL_ROM.end, read: "ram", write: "ram" },
];

export function banks(): Uint8Array {
  const bytes = new Uint8Array(BANK.end);
  bytes.set(characterRom(), BANK.characters);
  return bytes;
}

const ramInBank = (range: Range, bank: number): Region => ({ ...range, read: { bank }, write: { bank } });

/** What lies over the RAM for one setting of the port. The two ROMs' places are empty: ours is in the system map. */
function overlays(selects: number): Region[] {
  const anyRom = SELECT.basic | SELECT.kernal;
  const roms: Region[] = [
    { ...BASIC_ROM, read: (selects & anyRom) === anyRom ? "none" : "ram", write: "ram" },
    { ...KERNAL_ROM, read: selects & SELECT.kernal ? "none" : "ram", write: "ram" },
  ];
  if (!(selects & anyRom)) return [...roms, { ...CHIPS, read: "ram", write: "ram" }];
  if (!(selects & SELECT.chips)) return [...roms, { ...CHIPS, read: { bank: BANK.characters }, write: "ram" }];
  return [
    ...roms,
    { ...CHIPS, read: "io", write: "io" },
    ramInBank(COLOUR_RAM, BANK.colours),
    ramInBank(PASTE_RAM, BANK.paste),
  ];
}

const OVERLAYS = Array.from({ length: SELECT.all + 1 }, (_, selects) => overlays(selects));

/** The C64's bank switching, for the CPU and for the video chip. */
export class C64Memory implements VideoMemory {
  private port = allInputs();
  private videoBank = 0;

  constructor(private readonly cpu: Cpu) {}

  /** From two pins, which count the banks from the top. */
  selectVideoBank(pins: number): void {
    this.videoBank = VIDEO_BANK_SIZE * (~pins & 3);
  }

  byte(address: number): number {
    const offset = this.offsetInCharacters(address);
    const inRom = offset >= 0 && offset < CHARACTER_ROM_SIZE;
    return inRom ? (this.cpu.banks[BANK.characters + offset] ?? 0) : ramAt(this.cpu, this.videoBank + address);
  }

  colour(offset: number): number {
    return (this.cpu.banks[BANK.colours + offset] ?? 0) & 0x0f;
  }

  /** Whether the video chip finds the lower-case set at an address. */
  hasLowerCaseAt(address: number): boolean {
    return this.offsetInCharacters(address) === LOWER_CASE_SHAPES;
  }

  writeZeroPage(address: number, value: number): void {
    if (address > PORT.data) {
      this.cpu.system[ZERO_PAGE_COPY + address] = value;
      return;
    }
    this.port[address === PORT.data ? "data" : "direction"] = value;
    this.obeyPort();
  }

  reset(): void {
    this.restore(allInputs());
  }

  snapshot(): Port {
    return { ...this.port };
  }

  restore(port: Port): void {
    this.port = { ...port };
    this.obeyPort();
  }

  private offsetInCharacters(address: number): number {
    return ((this.videoBank + address) & TWO_BANKS) - CHARACTERS_IN_VIEW;
  }

  private obeyPort(): void {
    const { cpu, port } = this;
    cpu.system[ZERO_PAGE_COPY + PORT.direction] = port.direction;
    cpu.system[ZERO_PAGE_COPY + PORT.data] = driven(port) & (port.direction | PULLED_UP);
    for (const region of OVERLAYS[driven(port) & SELECT.all] ?? []) cpu.map(region);
  }
}
