/** `.t64` tape images: a table of programs, and their bytes. */
import { startsWith, wordAt } from "../bytes.ts";
import type { Entry, Format } from "../formats.ts";
import { type Binary, UnreadableError } from "../listing.ts";
import { COMMODORES } from "./models.ts";
import { fileName, programEntry } from "./prg.ts";
import { readChain } from "./program.ts";

const HEADER = { slots: 34, size: 64 };
const SLOT = { inUse: 0, address: 2, endAddress: 4, offset: 8, name: 16, size: 32 };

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

function entries(bytes: Uint8Array): Entry[] {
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
    return programEntry(fileName(slot.subarray(SLOT.name)), { address, bytes: room }, whole);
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
};
