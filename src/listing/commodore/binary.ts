/** Any Commodore program as it lies in memory. */
import type { Contents, Model } from "../formats.ts";
import type { Binary, Note } from "../listing.ts";
import { enter } from "./entered.ts";
import { startOf } from "./models.ts";
import { linkLines, readChain } from "./program.ts";

/** A listing is tokenised for `model`. A binary stays byte for byte as it is, unless it has to move there. */
export function binaryOf(program: Contents, model: Model): Binary & { notes: Note[] } {
  const address = startOf(model);
  if (program.kind === "listing") {
    const { lines, notes } = enter(program.lines);
    return { ...linkLines(lines, address), notes };
  }
  if (program.address === address) return { address, bytes: program.bytes, notes: [] };
  const { lines, rest } = readChain(program.bytes);
  const message = `the program moves from address ${program.address} to ${address}, and machine code in it may not work`;
  return {
    ...linkLines(lines, address, rest),
    notes: rest.some((byte) => byte !== 0) ? [{ fileLine: 0, message }] : [],
  };
}
