/** How each addressing mode finds its byte, through either map. */
import type { Instruction, Mode } from "../instructions.ts";
import { GUARD, LAYOUT, MAP_SIZE } from "../layout.ts";
import { type Statement, type Variable, when } from "../wasm/statements.ts";
import { add, and, less, load8, load16, load32, shiftLeft, type Value } from "../wasm/values.ts";
import type { Site } from "./site.ts";
import { address, digit, highByte, lowByte, lowWord, source, spend, sum, target, word, x, y } from "./state.ts";

interface Addressing {
  /** Sets `address`. */
  find: Statement;
  /** 1 if indexing carried into the next page. */
  crossed: Value;
  /** The addresses that it can give, as `Site.mayTrap` takes them. Left out for the zero page, which has no guards. */
  span?: [first: Value, reach: number];
}

/** A pointer at $FF takes its high byte from $00. */
function pointerAt(location: Value): Value {
  if (typeof location === "number" && location < 0xff) return load16(location);
  return word(load8(0, location), load8(0, lowByte(add(location, 1))));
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
        find: [digit.set(lowByte(add(site.byte, x))), address.set(pointerAt(digit))],
        crossed: 0,
        span: [address, 0],
      };
    case "izy":
      return indexed(pointerAt(site.byte), y);
    default:
      throw new Error(`The mode ${mode} has no operand in memory.`);
  }
}

/** Sets `source` and `target`, as the instruction needs them, and spends the cycle of a page crossing. */
export function locate({ kind, mode, cycles }: Instruction, site: Site): Statement {
  const { find, crossed, span } = addressing(mode, site);
  const penalty = kind === "read" ? crossed : 0;
  const trap = (location: Variable, map: number) => ({
    address: add(address, map),
    location,
    cycles: add(cycles, penalty),
  });
  const guard = load8(LAYOUT.guards, address);
  const through = (pages: number): Value => add(address, load32(pages, shiftLeft(highByte(address), 2)));

  const read = {
    near: [
      source.set(address),
      span && site.mayTrap("read", ...span) ? when(and(guard, GUARD.device), site.trapRead(trap(source, 0))) : [],
    ],
    far: [source.set(through(LAYOUT.readPages)), when(less(source, 0), site.trapRead(trap(source, MAP_SIZE)))],
  };
  const write = {
    near: [
      target.set(address),
      span && site.mayTrap("write", ...span) ? when(guard, site.trapWrite(trap(target, 0))) : [],
    ],
    far: [target.set(through(LAYOUT.writePages)), when(less(target, 0), site.trapWrite(trap(target, MAP_SIZE)))],
  };
  const accesses = kind === "read" ? [read] : kind === "write" ? [write] : [read, write];
  const far = accesses.map(({ far }) => far);
  const near = accesses.map(({ near }) => near);
  return [find, when(mode === "izy" ? site.far : 0, far, near), spend(penalty)];
}
