import { ascii } from "./ascii.ts";
import type { Machine } from "./machine.ts";

/** Microsoft-family BASIC on a printing terminal. */
export const teletype: Machine = {
  name: "teletype",
  columns: 72,
  characters: ascii,
  switchOn() {
    throw new Error("The teletype has no CPU yet.");
  },
};
