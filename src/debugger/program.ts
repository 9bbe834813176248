/** The stored lines, and the cache's records of them: see `roms/runtime/runtime.inc` and `roms/translate/cache.s`. */
import type { RomMemory } from "./rom-memory.ts";

const LINE = { number: 2, text: 4 };
const CALL_SITE = 0x01fe;
const EMPTY_STACK = 0xff;
const RECORD = { position: 2, code: 5, size: 7 };

interface StoredLine {
  readonly number: number;
  readonly address: number;
  readonly end: number;
}

/** Links that a `POKE` has spoiled only end the walk. */
function* linesIn(memory: RomMemory): Generator<StoredLine> {
  for (let address = memory.pointer("programStart"); ; ) {
    const end = memory.word(address);
    if (end <= address) return;
    yield { number: memory.word(address + LINE.number), address, end };
    address = end;
  }
}

export const firstLineOf = (memory: RomMemory): number | undefined => linesIn(memory).next().value?.number;

/** The same for two programs only if they are the same. */
export function programIn(memory: RomMemory): string {
  const bodyOf = ({ address, end }: StoredLine) => memory.bytes(address + LINE.text, end - address - LINE.text);
  return JSON.stringify(Array.from(linesIn(memory), (line) => [line.number, bodyOf(line)]));
}

/** The line whose code is running or has called the ROM, found as an error's is. */
export function callingLine(memory: RomMemory): number | undefined {
  const { pc, s, romStart } = memory.cpu;
  const site = s === EMPTY_STACK ? pc : memory.systemWord(CALL_SITE);
  if (site >= memory.pointer("code")) return undefined;
  for (let record = memory.pointer("pool"); record < romStart; record += RECORD.size) {
    if (memory.systemWord(record + RECORD.code) > site) continue;
    const swapped = memory.systemWord(record + RECORD.position);
    const next = (((swapped & 0xff) << 8) | (swapped >> 8)) + 1;
    return Array.from(linesIn(memory)).find(({ address, end }) => address <= next && next < end)?.number;
  }
  return undefined;
}
