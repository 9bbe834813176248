/** The layout of a 1541 disk, which its reader and its writer share. */

export const SECTOR_SIZE = 256;
/** A sector starts with the track and sector of the next. Track 0 ends a chain, with the last offset in use. */
export const LINK_SIZE = 2;

export const TRACKS = 35;
/** Its sector 0 has the disk's name and the map of free sectors. The directory starts in sector 1. */
export const DIRECTORY_TRACK = 18;
/** The byte after the link in sector 0: the format's version, "A". */
export const FORMAT_VERSION = 65;

export const ENTRY = { type: 2, track: 3, sector: 4, name: 5, sectors: 30, size: 32 } as const;
export const PROGRAM_TYPE = 0x82;

export function sectorsOn(track: number): number {
  if (track <= 17) return 21;
  if (track <= 24) return 19;
  return track <= 30 ? 18 : 17;
}

export function sectorOffset(track: number, sector: number): number {
  let sectors = sector;
  for (let outer = 1; outer < track; outer++) sectors += sectorsOn(outer);
  return sectors * SECTOR_SIZE;
}

export const DISK_SIZE = sectorOffset(TRACKS + 1, 0);
