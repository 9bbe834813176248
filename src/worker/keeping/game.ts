/** A machine in mid-game as a record, and back. */
import { Session, type Snapshot } from "../../session/index.ts";
import { Desk, type Setup } from "../desk.ts";
import { FORMAT, type Game } from "./records.ts";

/** Enough to show that a game's devices still work together. */
const TRIAL_CYCLES = 50_000;

const FNV = { basis: 0xcbf29ce484222325n, prime: 0x100000001b3n };
const hashes = new WeakMap<Uint8Array, string>();

/** FNV-1a, since a page that is served over plain HTTP has no `crypto.subtle`. */
function hashOf(rom: Uint8Array): string {
  const step = (hash: bigint, byte: number) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * FNV.prime);
  const hash = hashes.get(rom) ?? rom.reduce(step, FNV.basis).toString(16);
  hashes.set(rom, hash);
  return hash;
}

/** A machine that has jammed is no game to come back to. */
export function gameOn({ session, printout, midLine }: Desk): Game | undefined {
  if (session.jam) return undefined;
  const { rom, board, progress } = session.snapshot();
  return { rom, record: { format: FORMAT, rom: hashOf(rom), board, progress, printout: printout.kept(), midLine } };
}

/** Undefined if this release cannot go on with it. */
export function deskFor({ record, rom }: Game, setup: Setup): Desk | undefined {
  const desk = new Desk(setup, 0);
  const trial = new Session(setup.machine, { seed: 0, expansion: setup.expansion });
  try {
    const fresh = desk.session.snapshot();
    const { board, progress } = record;
    const snapshot = { ...(filledIn({ board, progress }, fresh) as Snapshot), rom };
    trial.restore(snapshot);
    if (trial.runInRealTime(TRIAL_CYCLES) === "jammed") return undefined;
    desk.session.restore(snapshot);
  } catch {
    return undefined;
  }
  desk.printout.add(record.printout);
  desk.blank = false;
  desk.midLine = record.midLine;
  return desk;
}

const isPlain = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]";

/** Whatever a device has gained since the game was stored starts as it does at power-on. So does a new device. */
function filledIn(stored: unknown, fresh: unknown): unknown {
  if (Array.isArray(stored) && Array.isArray(fresh) && fresh.some(isPlain)) {
    const length = Math.max(stored.length, fresh.length);
    return Array.from({ length }, (_, at) => filledIn(stored[at] ?? fresh[at], fresh[at]));
  }
  if (!isPlain(stored) || !isPlain(fresh)) return stored;
  const fields = Object.entries(stored).map(([name, value]) => [name, filledIn(value, fresh[name])]);
  return { ...fresh, ...Object.fromEntries(fields) };
}
