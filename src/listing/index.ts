/** Bytes and text to listings. Pure functions, which know a machine only by its keys. */
export { unicodeEncodingOf } from "./decode.ts";
export { type Keys, type Listing, type ListingLine, type Note, UnreadableError } from "./listing.ts";
export { LARGEST_INPUT, parseListing, readListing } from "./read.ts";
export { typable } from "./typable.ts";
