/** One instruction, put together from its mode and its operation. */
import type { Instruction, Mnemonic, Mode } from "../instructions.ts";
import { EXIT, VECTOR } from "../layout.ts";
import { type Statement, store8, when } from "../wasm/statements.ts";
import { add, and, load8, load16, or, signedByte, subtract, unequal, type Value } from "../wasm/values.ts";
import { byteAt, locate } from "./addressing.ts";
import { CONDITIONS, INTERNALS, MODIFIES, READS, WRITES } from "./operations.ts";
import type { Site } from "./site.ts";
import {
  a,
  address,
  highByte,
  lowByte,
  lowWord,
  operand,
  pull,
  push,
  shared,
  source,
  spend,
  target,
  word,
} from "./state.ts";

const UNMASKING: Partial<Record<Mnemonic, number>> = {
  rti: EXIT.unmasked,
  cli: EXIT.unmaskedLate,
  plp: EXIT.unmaskedLate,
};

const pushWord = (value: Value): Statement => [push(highByte(value)), push(value)];
const pullAddress: Statement = [pull(address), pull(operand), address.set(word(address, operand))];

function jump(mnemonic: Mnemonic<"jump">, mode: Mode, site: Site): Statement {
  switch (mnemonic) {
    case "jmp": {
      if (mode === "abs") return site.jump(site.word);
      const high = or(and(site.word, 0xff00), lowByte(add(site.word, 1))); // the chip does not carry into the page
      return site.jump(word(byteAt(site.word, site.allFar), byteAt(high, site.allFar)));
    }
    case "jsr": {
      const pushReturn = pushWord(subtract(site.next, 1));
      if (typeof site.word === "number") return [pushReturn, site.jump(site.word)];
      // The chip fetches the high byte last, which shows if the push overwrites it.
      return [address.set(site.byte), pushReturn, site.jump(word(address, highByte(site.word)))];
    }
    case "rts":
      return [pullAddress, site.jump(lowWord(add(address, 1)))];
    case "rti":
      return [INTERNALS.plp, pullAddress, site.jump(address)];
    case "brk":
      return [pushWord(add(site.next, 1)), INTERNALS.php, INTERNALS.sei, site.jump(load16(VECTOR.irq))];
  }
}

function takeBranch(site: Site): Statement {
  const destination = lowWord(add(site.next, signedByte(site.byte)));
  const crossed = unequal(highByte(destination), highByte(lowWord(site.next)));
  return [spend(add(crossed, 1)), site.jump(destination)];
}

function perform(instruction: Instruction, site: Site): Statement {
  const { mode } = instruction;
  const fetch = (): Statement => [locate(instruction, site), operand.set(load8(0, source))];
  switch (instruction.kind) {
    case "read": {
      const read = READS[instruction.mnemonic](operand, site.decimal);
      return [mode === "imp" ? [] : mode === "imm" ? operand.set(site.byte) : fetch(), read];
    }
    case "write":
      return [locate(instruction, site), store8(0, target, WRITES[instruction.mnemonic])];
    case "modify": {
      const modify = MODIFIES[instruction.mnemonic];
      if (mode === "imp") return modify(a, site.decimal);
      return [fetch(), modify(operand, site.decimal), store8(0, target, operand)];
    }
    case "internal":
      return INTERNALS[instruction.mnemonic];
    case "branch":
      return when(CONDITIONS[instruction.mnemonic], takeBranch(site));
    case "jump":
      return jump(instruction.mnemonic, mode, site);
  }
}

/** All that an instruction does, except to spend its basic cycles and to step on to `site.next`. */
export function execute(instruction: Instruction, site: Site): Statement {
  const exit = UNMASKING[instruction.mnemonic];
  return [exit ? when(shared("irq"), site.trapUnmask(exit)) : [], perform(instruction, site)];
}
