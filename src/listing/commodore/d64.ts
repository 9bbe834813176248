/** Reads `.d64` disk images. */
import type { Entry, Format } from "../formats.ts";
import { type ImageFile, UnreadableError } from "../listing.ts";
import {
  DIRECTORY_TRACK,
  DISK_SIZE,
  ENTRY,
  FORMAT_VERSION,
  LINK_SIZE,
  PROGRAM_TYPE,
  SECTOR_SIZE,
  sectorOffset,
  sectorsOn,
  TRACKS,
} from "./disk.ts";
import { COMMODORES } from "./models.ts";
import { fileName, fromPrg, nameCodes, programEntry } from "./prg.ts";

/** Some images have extra tracks, and some a byte of error code for each sector after the last. */
const TRACK_COUNTS = [TRACKS, 40, 42];
const sizesFor = (tracks: number): number[] => {
  const size = sectorOffset(tracks + 1, 0);
  return [size, size + size / SECTOR_SIZE];
};

/** The type's bit that protects a file from being scratched. */
const LOCKED = 0x40;
const KINDS = new Map<number, ImageFile["kind"]>([
  [0x81, "data"],
  [PROGRAM_TYPE, "program"],
  [0x83, "data"],
]);

const kindOf = (record: Uint8Array) => KINDS.get((record[ENTRY.type] ?? 0) & ~LOCKED);
const startOf = (record: Uint8Array) => [record[ENTRY.track] ?? 0, record[ENTRY.sector] ?? 0] as const;

function sectorAt(image: Uint8Array, track: number, sector: number): Uint8Array | undefined {
  const tracks = TRACK_COUNTS.findLast((count) => sectorOffset(count + 1, 0) <= image.length) ?? 0;
  if (track < 1 || track > tracks || sector >= sectorsOn(track)) return undefined;
  const offset = sectorOffset(track, sector);
  return image.subarray(offset, offset + SECTOR_SIZE);
}

function chainFrom(image: Uint8Array, start: readonly [number, number], subject: string): Uint8Array[] {
  const sectors = new Map<string, Uint8Array>();
  for (let [track, sector] = start; track !== 0 || sectors.size === 0; ) {
    const place = `track ${track}, sector ${sector}`;
    const bytes = sectorAt(image, track, sector);
    if (!bytes) throw new UnreadableError(`It is a damaged disk image: ${subject} leads off the disk, to ${place}.`);
    if (sectors.has(place)) throw new UnreadableError(`It is a damaged disk image: ${subject} loops back to ${place}.`);
    sectors.set(place, bytes);
    [track = 0, sector = 0] = bytes;
  }
  return [...sectors.values()];
}

const contentsOf = (sector: Uint8Array): Uint8Array =>
  sector.subarray(LINK_SIZE, sector[0] === 0 ? (sector[1] ?? 0) + 1 : SECTOR_SIZE);

function bytesOf(image: Uint8Array, record: Uint8Array): Uint8Array {
  const sectors = chainFrom(image, startOf(record), `"${fileName(record.subarray(ENTRY.name))}"`);
  return Uint8Array.from(sectors.flatMap((sector) => [...contentsOf(sector)]));
}

function entryFor(image: Uint8Array, record: Uint8Array): Entry {
  const name = fileName(record.subarray(ENTRY.name));
  const first = sectorAt(image, ...startOf(record));
  const entry = programEntry(name, fromPrg(first ? contentsOf(first) : record), () => fromPrg(bytesOf(image, record)));
  // A file with no first sector is listed, so that opening it tells of the damage.
  return first ? entry : { ...entry, isBasic: true };
}

function directoryOf(image: Uint8Array): Uint8Array[] {
  if (image.length < DISK_SIZE) {
    throw new UnreadableError(`It is a disk image that is cut short: it has ${image.length} of ${DISK_SIZE} bytes.`);
  }
  return chainFrom(image, [DIRECTORY_TRACK, 1], "its directory").flatMap((sector) =>
    Array.from({ length: SECTOR_SIZE / ENTRY.size }, (_, at) => sector.subarray(at * ENTRY.size)),
  );
}

const entries = (image: Uint8Array): Entry[] =>
  directoryOf(image)
    .filter((record) => kindOf(record) === "program")
    .map((record) => entryFor(image, record));

/** A damaged file is left out. So is all beyond twice the image's size: its directory names one chain many times. */
function files(image: Uint8Array): ImageFile[] {
  let room = 2 * image.length;
  return directoryOf(image).flatMap((record) => {
    const kind = kindOf(record);
    if (!kind || room <= 0) return [];
    try {
      const bytes = bytesOf(image, record);
      room -= bytes.length;
      return { name: String.fromCharCode(...nameCodes(record.subarray(ENTRY.name))), kind, bytes };
    } catch (error) {
      if (error instanceof UnreadableError) return [];
      throw error;
    }
  });
}

function recognises(bytes: Uint8Array): boolean {
  const [track, , version] = bytes.subarray(sectorOffset(DIRECTORY_TRACK, 0));
  const hasDiskSize = TRACK_COUNTS.flatMap(sizesFor).includes(bytes.length);
  return track === DIRECTORY_TRACK && (version === FORMAT_VERSION || hasDiskSize);
}

export const d64: Format = {
  description: "a Commodore disk image",
  extension: /\.d64$/i,
  machines: COMMODORES,
  holdsSeveral: true,
  recognises,
  entries,
  files,
};
