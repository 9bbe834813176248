/** Loaded ahead of each test file: gathers the marks of every CPU that runs one of our ROMs, for the file's report. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll } from "vitest";
import { Cpu } from "../../cpu/cpu.ts";
import { MAP_SIZE } from "../../cpu/layout.ts";
import { IMAGES_FOLDER, machineNames } from "../rom-sources.ts";
import { MARKS } from "./marks.ts";

/** Each holds megabytes, and a test may make thousands. */
const MOST_CPUS_HELD = 8;
/** The tests of single routines put these in their copy of an image, to get control back. */
const JAM = 0x02;

const roms = machineNames().map((machine) => ({
  machine,
  image: readFileSync(join(IMAGES_FOLDER, `${machine}.rom`)),
  executed: new Set<number>(),
}));
const ungathered = new Set<Cpu>();

function holds({ system, romStart }: Cpu, image: Uint8Array): boolean {
  const rom = system.subarray(romStart);
  return rom.length === image.length && rom.every((byte, offset) => byte === image[offset] || byte === JAM);
}

function gather(): void {
  for (const cpu of ungathered) {
    const executed = roms.find(({ image }) => holds(cpu, image))?.executed;
    const marks = new Uint8Array(cpu.system.buffer, MARKS, MAP_SIZE);
    for (let address = cpu.romStart; address < MAP_SIZE; address++) if (marks[address]) executed?.add(address);
  }
  ungathered.clear();
}

const { run } = Cpu.prototype;
Cpu.prototype.run = function (cycles) {
  if (ungathered.size > MOST_CPUS_HELD) gather();
  ungathered.add(this);
  return run.call(this, cycles);
};

// biome-ignore lint/correctness/noEmptyPattern: vitest requires a pattern here
afterAll(({}, file) => {
  gather();
  file.meta.executed = Object.fromEntries(roms.map(({ machine, executed }) => [machine, [...executed]]));
});
