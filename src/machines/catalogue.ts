import { apple1 } from "./apple1/apple1.ts";
import type { Machine } from "./machine.ts";
import { teletype } from "./teletype.ts";

export const MACHINES: readonly Machine[] = [teletype, apple1];

/** For a listing that shows no sign of another machine. */
export const DEFAULT_MACHINE = teletype;
