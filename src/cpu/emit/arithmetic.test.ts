import { expect, test } from "vitest";
import { FLAG } from "../layout.ts";
import { cpuWith, ORIGIN } from "../testing.ts";

const signed = (byte) => (byte << 24) >> 24;
const toBcd = (number) => Number.parseInt(String(number), 16);

function calculator(mnemonic, mode) {
  const cpu = cpuWith(`${mnemonic}.imm 0`);
  return (a, operand, carry) => {
    cpu.system[ORIGIN + 1] = operand;
    Object.assign(cpu, { pc: ORIGIN, a, p: mode | carry });
    cpu.run(1);
    return { a: cpu.a, flags: [..."nvzc"].filter((flag) => cpu.p & FLAG[flag]).join("") };
  };
}

/** The first operands below `limit`, if any, on which `isRight` fails. */
function firstFailure(limit, isRight) {
  for (let a = 0; a < limit; a++) {
    for (let operand = 0; operand < limit; operand++) {
      for (const carry of [0, 1]) if (!isRight(a, operand, carry)) return { a, operand, carry };
    }
  }
}

function binaryFlags(result, signedResult, carry) {
  const overflow = signedResult < -128 || signedResult > 127;
  return `${result & 0x80 ? "n" : ""}${overflow ? "v" : ""}${result & 0xff ? "" : "z"}${carry ? "c" : ""}`;
}

const differenceFlags = (a, operand, carry) =>
  binaryFlags(a - operand - 1 + carry, signed(a) - signed(operand) - 1 + carry, a - operand + carry > 0);

test("ADC adds every pair of bytes", () => {
  const adc = calculator("adc", 0);
  const failure = firstFailure(256, (a, operand, carry) => {
    const [sum, result] = [a + operand + carry, adc(a, operand, carry)];
    return result.a === sum % 256 && result.flags === binaryFlags(sum, signed(a) + signed(operand) + carry, sum > 255);
  });
  expect(failure).toBeUndefined();
});

test("SBC subtracts every pair of bytes", () => {
  const sbc = calculator("sbc", 0);
  const failure = firstFailure(256, (a, operand, carry) => {
    const result = sbc(a, operand, carry);
    return result.a === (a - operand + carry + 255) % 256 && result.flags === differenceFlags(a, operand, carry);
  });
  expect(failure).toBeUndefined();
});

test("decimal ADC and SBC are right for every pair of numbers to 99", () => {
  const [adc, sbc] = [calculator("adc", FLAG.d), calculator("sbc", FLAG.d)];
  const gives = ({ a, flags }, total) => a === toBcd(total % 100) && flags.includes("c") === total >= 100;
  const failure = firstFailure(
    100,
    (a, operand, carry) =>
      gives(adc(toBcd(a), toBcd(operand), carry), a + operand + carry) &&
      gives(sbc(toBcd(a), toBcd(operand), carry), a + 99 - operand + carry),
  );
  expect(failure).toBeUndefined();
});

test("in decimal mode, ADC's Z and all of SBC's flags are the binary ones, for every pair of bytes", () => {
  const [adc, sbc] = [calculator("adc", FLAG.d), calculator("sbc", FLAG.d)];
  const failure = firstFailure(
    256,
    (a, operand, carry) =>
      adc(a, operand, carry).flags.includes("z") === ((a + operand + carry) % 256 === 0) &&
      sbc(a, operand, carry).flags === differenceFlags(a, operand, carry),
  );
  expect(failure).toBeUndefined();
});

test.each([
  ["adc", 0x99, 0x01, 0, 0x00, "nc"], // N and Z see the sum before its high digit is corrected
  ["adc", 0x79, 0x00, 1, 0x80, "nv"],
  ["adc", 0x50, 0x50, 0, 0x00, "nvc"],
  ["adc", 0x0f, 0x0f, 1, 0x15, ""], // digits above 9 carry only once
  ["adc", 0xff, 0xff, 1, 0x55, "nc"],
  ["sbc", 0x00, 0x0f, 1, 0x9b, "n"],
  ["sbc", 0xff, 0x00, 1, 0xff, "nc"],
])("decimal %s of %i and %i with carry %i is as on the NMOS chip", (mnemonic, a, operand, carry, result, flags) => {
  expect(calculator(mnemonic, FLAG.d)(a, operand, carry)).toEqual({ a: result, flags });
});
