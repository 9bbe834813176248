/** `.t64` tape images: a table of programs, and their bytes. */
import { startsWith, wordAt } from "../bytes.ts";
import type { Entry, Format } from "../formats.ts";
import { type Binary, type ImageFile, UnreadableError } from "../listing.ts";
import { COMMODORES } from "./models.ts";
import { fileName, isBasic, programEntry, toPrg } from "./prg.ts";
import { MEMORY_SIZE, readChain } from "./program.ts";

const HEADER = { slots: 34, size: 64 };
const SLOT = { inUse: 0, address: 2, endAddress: 4, offset: 8, name: 16, size: 32 };
/** As many as a disk has room for. */
const MOST_FILES = 144;

const offsetOf = (slot: Uint8Array): number => wordAt(slot, SLOT.offset) + wordAt(slot, SLOT.offset + 2) * 0x10000;

function slotsOf(bytes: Uint8Array): Uint8Array[] {
  const slots: Uint8Array[] = [];
  // The count is often 0 for one program, or larger than the table, which ends where the first file starts.
  const count = Math.max(1, wordAt(bytes, HEADER.slots));
  let tableEnd = HEADER.size + count * SLOT.size;
  for (let at = HEADER.size; at + SLOT.size <= tableEnd; at += SLOT.size) {
    if (at + SLOT.size > bytes.length) throw new UnreadableError("It is a tape image that is cut short in its table.");
    const slot = bytes.subarray(at, at + SLOT.size);
    if (slot[SLOT.inUse] === 0) continue;
    slots.push(slot);
    tableEnd = Math.min(tableEnd, offsetOf(slot));
  }
  return slots;
}

function programsOf(bytes: Uint8Array) {
  if (!startsWith(bytes, "C64")) throw new UnreadableError("It lacks the header of a .t64 tape image.");
  const slots = slotsOf(bytes);
  const offsets = [...new Set(slots.map(offsetOf))].sort((a, b) => a - b);
  const nextOffset = new Map(offsets.map((offset, index) => [offset, offsets[index + 1]]));
  return slots.map((slot) => {
    const [address, end, offset] = [wordAt(slot, SLOT.address), wordAt(slot, SLOT.endAddress), offsetOf(slot)];
    const room = bytes.subarray(offset, nextOffset.get(offset));
    // End addresses are often wrong, so one is believed only if it lies between the end mark and the next file.
    const whole = (): Binary => {
      const declared = room.subarray(0, Math.max(0, end - address));
      return { address, bytes: readChain(declared).hasEndMark ? declared : room };
    };
    return { name: fileName(slot.subarray(SLOT.name)), start: { address, bytes: room }, end, whole };
  });
}

const entries = (bytes: Uint8Array): Entry[] =>
  programsOf(bytes).map(({ name, start, whole }) => programEntry(name, start, whole));

/** Machine code has no end mark to check its end address by. */
function files(bytes: Uint8Array): ImageFile[] {
  return programsOf(bytes)
    .slice(0, MOST_FILES)
    .map(({ name, start, end, whole }) => {
      const { address, bytes } = isBasic(start) ? whole() : start;
      const length = isBasic(start) ? MEMORY_SIZE : (end - address + MEMORY_SIZE) % MEMORY_SIZE;
      return { name, kind: "program", bytes: toPrg({ address, bytes: bytes.subarray(0, length) }) };
    });
}

export const t64: Format = {
  description: "a Commodore tape image",
  extension: /\.t64$/i,
  machines: COMMODORES,
  holdsSeveral: true,
  // A listing's title may start the same way.
  recognises: (bytes) => startsWith(bytes, "C64") && bytes.subarray(0, HEADER.size).includes(0),
  entries,
  files,
};
