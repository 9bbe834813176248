import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { nearestFloat, powerOfTen, product, ratioOf, sum, unitInLastPlace } from "../../src/testing/exact.ts";
import { MICROSOFT } from "../../src/testing/microsoft.ts";
import { Arithmetic, between, fitsInteger, positiveFloats, RUNS } from "../../src/testing/numbers.ts";
import { machinesWith } from "../../src/testing/routines.ts";

const TEXT = 0x20f0;
const OVERFLOW = Number.POSITIVE_INFINITY;

/** Digits follow the text, to catch a read past its end. */
function scan(rom, text, { routine = "scanNumber", from = 0 } = {}) {
  rom.trample();
  rom.cpu.machine.set(Buffer.from(`${text}777`, "latin1"), TEXT);
  rom.write("text", [TEXT & 0xff, TEXT >> 8]);
  rom.write("textEnd", [text.length]);
  const { y, carry, raised } = rom.call(routine, { y: from });
  return { value: raised ?? (carry ? OVERFLOW : rom.get()), rest: text.slice(y) };
}

const nearest = (digits, exponent) => nearestFloat(product([BigInt(`0${digits}`), 1n], powerOfTen(exponent)));

describe.each(machinesWith("scanNumber"))("on the %s", (machine) => {
  const rom = new Arithmetic(machine);

  test.each([
    ["", 0, ""],
    ["X", 0, "X"],
    [".", 0, ""],
    ["5.", 5, ""],
    ["5E", 5, ""],
    ["5E-X", 5, "X"],
    ["E5", 0, ""],
    ["  1 000  ,2", 1000, ",2"],
    ["1 . 5 e + 1 :", 15, ":"],
    ["1.5.5", 1.5, ".5"],
    ["12\x0034", 12, "\x0034"],
    ["32767", 32767, ""],
    ["32768", 32768, ""],
    ["4294967297", 2 ** 32 + 2, ""],
    ["-1", 0, "-1"],
    ["0E999999", 0, ""],
    ["1E-999999", 0, ""],
    ["1E999999;", OVERFLOW, ";"],
    ["1E65536", OVERFLOW, ""],
    ["1.7014118344E38", 2 ** 127 - 2 ** 95, ""],
    ["1.7014118345E38", OVERFLOW, ""],
    ["2.938735877E-39", 2 ** -128, ""],
    ["2.938735876E-39", 0, ""],
    [`1${"0".repeat(249)}E-249`, 1, ""],
    [`.${"0".repeat(249)}1E250`, 1, ""],
  ])("%j is %d, leaving %j", (text, value, rest) => {
    expect(scan(rom, text)).toEqual({ value, rest });
  });

  test("starts where it is told", () => {
    expect(scan(rom, "12,34.5,6", { from: 3 })).toEqual({ value: 34.5, rest: ",6" });
  });

  test("any decimal is exactly rounded, and an integer if it can be", () => {
    const digitsUpTo = (maxLength) => fc.stringMatching(new RegExp(`^0{0,2}[0-9]{0,${maxLength}}$`), { size: "max" });
    const digits = fc.oneof(digitsUpTo(2), digitsUpTo(5), digitsUpTo(12), digitsUpTo(120));
    const exponents = fc.oneof(fc.constant(0), between(-16, 16), between(-130, 45));
    fc.assert(
      fc.property(digits, digits, exponents, (whole, fraction, exponent) => {
        const value = nearest(whole + fraction, exponent - fraction.length);
        expect(scan(rom, `${whole}${fraction && "."}${fraction}${exponent ? `E${exponent}` : ""}`).value).toBe(value);
        if (value !== OVERFLOW) expect(rom.leftIsInteger).toBe(fitsInteger(value));
      }),
      RUNS,
    );
  });

  test("a decimal halfway between two floats goes up, and the least bit under it goes down", () => {
    const PLACES = 190;
    fc.assert(
      fc.property(positiveFloats(-127, 126), (below) => {
        const unit = unitInLastPlace(below);
        const [top, bottom] = product(sum(ratioOf(below), ratioOf(unit / 2)), powerOfTen(PLACES));
        expect(scan(rom, `${top / bottom}E-${PLACES}`).value).toBe(below + unit);
        expect(scan(rom, `${top / bottom - 1n}E-${PLACES}`).value).toBe(below);
      }),
      { ...RUNS, numRuns: RUNS.numRuns / 10 },
    );
  });
});

describe.each(MICROSOFT.map(({ name }) => name))("on the %s", (machine) => {
  const rom = new Arithmetic(machine);

  test.each([
    [" - 32768X", -32768, "X"],
    ["+.5", 0.5, ""],
    ["25E\xab2", 0.25, ""],
    ["25E\xaa2", 2500, ""],
    ["-", 0, ""],
    ["--1", 0, "-1"],
    ["-1E39", OVERFLOW, ""],
  ])("signed, %j is %d, leaving %j", (text, value, rest) => {
    expect(scan(rom, text, { routine: "scanSignedNumber" })).toEqual({ value, rest });
  });
});
