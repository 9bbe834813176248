/** Makes a `.d64` disk image that holds one program. */
import { codesOf, wordBytes } from "../bytes.ts";
import type { Binary } from "../listing.ts";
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
import { NAME_LENGTH, NAME_PADDING, toPrg } from "./prg.ts";

const CAPACITY = SECTOR_SIZE - LINK_SIZE;

/** A drive reads a file fastest when this many sectors pass between one and the next. */
const INTERLEAVE = 10;

/** Offsets in the disk's first directory sector. Each track has four bytes of the map: a count and a bit a sector. */
const HEADER = { map: 4, name: 144 };
const DISK_ID = "TI";
const DOS_VERSION = "2A";

type Place = readonly [track: number, sector: number];

/** Outward from the directory, as the drive goes. That half of a disk holds all of the machine's memory. */
function* freeSectors(): Generator<Place, never> {
  for (let track = DIRECTORY_TRACK - 1; ; track--) {
    for (let step = 0; step < sectorsOn(track); step++) yield [track, (step * INTERLEAVE) % sectorsOn(track)];
  }
}

const padded = (text: string, length: number): number[] =>
  codesOf(text.padEnd(length, String.fromCharCode(NAME_PADDING)));

/** Leaves out what the keyboard lacks, and what means something else in a `LOAD`. */
function diskName(name: string): string {
  const plain = name.normalize("NFD").toUpperCase().replaceAll("_", " ");
  return (
    plain
      .replace(/[^A-Z\d !%&'()+./-]/g, "")
      .trim()
      .slice(0, NAME_LENGTH)
      .trim() || "PROGRAM"
  );
}

function mapOf(used: readonly Place[]): number[] {
  return Array.from({ length: TRACKS }, (_, index) => {
    const taken = used.filter(([track]) => track === index + 1);
    const free = taken.reduce((bits, [, sector]) => bits & ~(1 << sector), (1 << sectorsOn(index + 1)) - 1);
    return [sectorsOn(index + 1) - taken.length, ...wordBytes(free), free >> 16];
  }).flat();
}

export function toD64(program: Binary, name: string): Uint8Array {
  const image = new Uint8Array(DISK_SIZE);
  const file = toPrg(program);
  const free = freeSectors();
  const places = Array.from({ length: Math.ceil(file.length / CAPACITY) }, () => free.next().value);
  for (const [index, place] of places.entries()) {
    const contents = file.subarray(index * CAPACITY, (index + 1) * CAPACITY);
    image.set([...(places[index + 1] ?? [0, contents.length + 1]), ...contents], sectorOffset(...place));
  }

  const [header, directory]: [Place, Place] = [
    [DIRECTORY_TRACK, 0],
    [DIRECTORY_TRACK, 1],
  ];
  const [headerAt, directoryAt] = [sectorOffset(...header), sectorOffset(...directory)];
  image.set([...directory, FORMAT_VERSION], headerAt);
  image.set(mapOf([header, directory, ...places]), headerAt + HEADER.map);
  const title = [...padded(diskName(name), NAME_LENGTH + 2), ...padded(DISK_ID, 3), ...padded(DOS_VERSION, 6)];
  image.set(title, headerAt + HEADER.name);

  image.set([0, SECTOR_SIZE - 1, PROGRAM_TYPE, ...(places[0] ?? [])], directoryAt);
  image.set(padded(diskName(name), NAME_LENGTH), directoryAt + ENTRY.name);
  image.set(wordBytes(places.length), directoryAt + ENTRY.sectors);
  return image;
}
