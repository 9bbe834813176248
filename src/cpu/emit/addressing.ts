/** How each addressing mode finds its byte, through either map. */
import type { Instruction, Mode } from "../instructions.ts";
import { GUARD, LAYOUT, MAP_SIZE, POST_SIZE } from "../layout.ts";
import { type Statement, store32, type Variable, when } from "../wasm/statements.ts";
import { add, and, equal, less, load8, load16, load32, shiftLeft, subtract, type Value } from "../wasm/values.ts";
import type { Site } from "./site.ts";
import { address, digit, highByte, lowByte, lowWord, shared, source, spend, sum, target, word, x, y } from "./state.ts";

interface Addressing {
  /** Sets `address`. */
  find: Statement;
  /** 1 if indexing carried into the next page. */
  crossed: Value;
  /** The addresses that it can give, as `Site.mayTrap` takes them. Left out for the zero page, which has no guards. */
  span?: [first: Value, reach: number];
}

const guard = load8(LAYOUT.guards, address);
const through = (pages: number, at: Value = address): Value => add(at, load32(pages, shiftLeft(highByte(at), 2)));

/** A byte of code or of a pointer. These never trap: in a device's page they come from the start of memory. */
export function byteAt(location: Value, allFar?: boolean): Value {
  if (!allFar) return load8(0, location);
  const place = through(LAYOUT.readPages, location);
  return load8(0, and(place, subtract(less(place, 0), 1)));
}

/** A pointer at $FF takes its high byte from $00. */
function pointerAt(location: Value, { allFar }: Site): Value {
  if (typeof location === "number" && location < 0xff) return load16(location);
  return word(byteAt(location, allFar), byteAt(lowByte(add(location, 1)), allFar));
}

function indexed(base: Value, index: Variable): Addressing {
  const known = typeof base === "number";
  const start = known ? base : sum;
  return {
    find: [
      known ? [] : sum.set(base),
      address.set(known && base <= 0xff00 ? add(base, index) : lowWord(add(start, index))),
    ],
    crossed: lowByte(start) === 0 ? 0 : highByte(add(lowByte(start), index)),
    span: [base, 0xff],
  };
}

function addressing(mode: Mode, site: Site): Addressing {
  switch (mode) {
    case "zp":
      return { find: address.set(site.byte), crossed: 0 };
    case "zpx":
    case "zpy":
      return { find: address.set(lowByte(add(site.byte, mode === "zpx" ? x : y))), crossed: 0 };
    case "abs":
      return { find: address.set(site.word), crossed: 0, span: [site.word, 0] };
    case "abx":
    case "aby":
      return indexed(site.word, mode === "abx" ? x : y);
    case "izx":
      return {
        find: [digit.set(lowByte(add(site.byte, x))), address.set(pointerAt(digit, site))],
        crossed: 0,
        span: [address, 0],
      };
    case "izy":
      return indexed(pointerAt(site.byte, site), y);
    default:
      throw new Error(`The mode ${mode} has no operand in memory.`);
  }
}

/** Points `target` at a new place in the queue of posted writes, if the guard allows that and there is room. */
function postOr(trap: Statement): Statement {
  const used = shared("posted");
  const post = [
    store32(LAYOUT.post, used, shiftLeft(address, 8)),
    target.set(add(used, LAYOUT.post)),
    used.set(add(used, 4)),
  ];
  return when(and(equal(guard, GUARD.device | GUARD.posted), less(used, POST_SIZE)), post, trap);
}

/** Sets `source` and `target`, as the instruction needs them, and spends the cycle of a page crossing. */
export function locate({ kind, mode, cycles }: Instruction, site: Site): Statement {
  const { find, crossed, span } = addressing(mode, site);
  const penalty = kind === "read" ? crossed : 0;
  const trapRead = (map: number) => site.trapRead(add(address, map), add(cycles, penalty));
  const trapWrite = (map: number) => site.trapWrite(add(address, map));
  const mayPost = site.mayPost && kind === "write" && mode === "abs";

  const near = {
    read: [
      source.set(address),
      when(span && site.mayTrap("read", ...span) ? and(guard, GUARD.device) : 0, trapRead(0)),
    ],
    write: [
      target.set(address),
      when(span && site.mayTrap("write", ...span) ? guard : 0, mayPost ? postOr(trapWrite(0)) : trapWrite(0)),
    ],
  };
  const far = {
    read: [source.set(through(LAYOUT.readPages)), when(site.farMayTrap ? less(source, 0) : 0, trapRead(MAP_SIZE))],
    write: [target.set(through(LAYOUT.writePages)), when(site.farMayTrap ? less(target, 0) : 0, trapWrite(MAP_SIZE))],
  };
  const needed = ({ read, write }: typeof near): Statement => [
    kind === "write" ? [] : read,
    kind === "read" ? [] : write,
  ];
  const isFar = site.allFar ? 1 : mode === "izy" ? site.far : 0;
  return [find, when(isFar, needed(far), needed(near)), spend(penalty)];
}
