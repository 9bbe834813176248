/** Bytes and text to programs, and back. Pure functions, which know a machine only by its name and its keys. */
export { type Fate, NoListingError, type Ruling, type Rulings } from "./account.ts";
export { squeeze } from "./commodore/squeeze.ts";
export { unicodeEncodingOf } from "./decode.ts";
export { exportFormatsOf, exportProgram, machinesWith } from "./export.ts";
export type { Exported, ExportFormat, Model } from "./formats.ts";
export { LARGEST_INPUT } from "./limits.ts";
export {
  type Binary,
  type Keys,
  type Listing,
  type ListingLine,
  MissingMachineError,
  type Note,
  UnreadableError,
} from "./listing.ts";
export { type Choice, type OpenOptions, openProgram, type Program } from "./open.ts";
export { openPlain } from "./plain.ts";
export { parseListing, quoteNames } from "./read.ts";
export { typable } from "./typable.ts";
