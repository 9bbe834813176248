/** `.p` files: a ZX81's memory, from its system variables to the end of its BASIC variables. */
import { wordAt } from "../bytes.ts";
import type { Entry, Format } from "../formats.ts";
import { UnreadableError } from "../listing.ts";
import { ZX81 } from "./codes.ts";
import { openStored } from "./stored.ts";

const FIRST_ADDRESS = 16393;
/** The program starts at a fixed place, and ends where the display begins. The others hold addresses. */
const OFFSET = { display: 3, variables: 7, program: 116 };
const NEW_LINE = 118;
const END_OF_VARIABLES = 128;

const pointer = (bytes: Uint8Array, offset: number): number => wordAt(bytes, offset) - FIRST_ADDRESS;

/** The display starts with a new line, and has 24 rows of up to 33 codes. */
function recognises(bytes: Uint8Array): boolean {
  const display = pointer(bytes, OFFSET.display);
  const displaySize = pointer(bytes, OFFSET.variables) - display;
  const isPlausible = display >= OFFSET.program && displaySize > 24 && displaySize <= 1 + 24 * 33;
  return isPlausible && bytes[display] === NEW_LINE && bytes[0] === 0;
}

function open(bytes: Uint8Array): ReturnType<Entry["open"]> {
  const display = pointer(bytes, OFFSET.display);
  if (bytes.length < Math.max(display, OFFSET.program))
    throw new UnreadableError("It is a ZX81 program that is cut short.");
  if (display < OFFSET.program)
    throw new UnreadableError("It lacks the system variables that a ZX81 program starts with.");
  const hasVariables = (bytes[pointer(bytes, OFFSET.variables)] ?? END_OF_VARIABLES) !== END_OF_VARIABLES;
  const losses = hasVariables ? ["the variables that were saved with it are left out"] : [];
  return openStored(bytes.subarray(OFFSET.program, display), ZX81, losses);
}

export const p: Format = {
  description: "a ZX81 program file",
  extension: /\.(?:p|81)$/i,
  machines: [ZX81.machine],
  holdsSeveral: false,
  recognises,
  entries: (bytes) => [{ name: "", isBasic: true, open: () => open(bytes) }],
};
