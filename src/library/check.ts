import { checkListing, subjectOf } from "../listing/check/index.ts";
import type { CheckOptions, Finding } from "./api.ts";
import { open } from "./loading.ts";
import { checkNames, readOptions, shown } from "./options.ts";

export function findingsIn(listing: string | Uint8Array, options: CheckOptions): Finding[] {
  if (typeof listing !== "string" && !(listing instanceof Uint8Array)) {
    throw new TypeError(`check takes a listing as a string or a Uint8Array, not ${shown(listing)}.`);
  }
  checkNames("check", options, ["machine", "ram", "program"]);
  const { machine, expansion } = readOptions({ machine: options.machine, ram: options.ram });
  const program = open(listing, machine, options.program);
  return checkListing(...subjectOf({ ...program, expansion: expansion ?? program.expansion }, listing));
}
