/** `npm run script -- bench/arithmetic.ts`: the cycles and errors of the ROM's arithmetic, as docs/numbers.md has them. */
import { unitInLastPlace } from "../src/testing/exact.ts";
import { Arithmetic, roundedToFloat } from "../src/testing/numbers.ts";

type Draw = () => number;

const CYCLE_SAMPLES = 1000;
const ERROR_SAMPLES = 100_000;
const TEXT = 0x2000;

const rom = new Arithmetic();

rom.callWith("reseedRandom", -1);
const random: Draw = () => Number(rom.apply("nextRandom", 0));

function floats(low: number, high: number): Draw {
  return () => roundedToFloat(low + (high - low) * (random() + random() * 2 ** -32));
}

function integers(low: number, high: number): Draw {
  return () => low + Math.floor((high - low + 1) * random());
}

/** Spread evenly over the exponents from `low` to `high`. */
function sizes(low: number, high: number): Draw {
  return () => roundedToFloat(2 ** floats(low, high)());
}

const float = floats(-100, 100);
const positive = floats(0, 100);
const small = integers(1, 99);
const word = integers(256, 9999);
const angle = floats(-7, 7);

const TIMED: [routine: string, operands: string, left: Draw, right?: Draw][] = [
  ["add", "integers", word, word],
  ["add", "float, small integer", float, small],
  ["add", "floats", float, float],
  ["compare", "integers", word, word],
  ["compare", "floats", float, float],
  ["multiply", "small integers", small, small],
  ["multiply", "larger integers", word, word],
  ["multiply", "float, small integer", float, small],
  ["multiply", "floats", float, float],
  ["divide", "integer, 2", word, () => 2],
  ["divide", "float, small integer", float, small],
  ["divide", "floats", float, float],
  ["power", "float, 2", float, () => 2],
  ["power", "floats", positive, floats(-5, 5)],
  ["floor", "float", positive],
  ["nextRandom", "", small],
  ["squareRoot", "float", positive],
  ["logarithm", "float", positive],
  ["exponential", "float", angle],
  ["sine", "float", angle],
  ["cosine", "float", angle],
  ["tangent", "float", angle],
  ["arctangent", "float", angle],
  ["formatNumber", "small integer", small],
  ["formatNumber", "larger integer", word],
  ["formatNumber", "float", float],
];

function meanCycles(routine: string, left: Draw, right: Draw = () => 0): number {
  let total = 0;
  for (let turn = 0; turn < CYCLE_SAMPLES; turn++) total += rom.callWith(routine, left(), right()).cycles;
  return Math.round(total / CYCLE_SAMPLES);
}

function scanCycles(text: string): number {
  rom.cpu.machine.set(Buffer.from(text), TEXT);
  rom.write("text", [TEXT & 0xff, TEXT >> 8]);
  rom.write("textEnd", [text.length]);
  return rom.call("scanNumber").cycles;
}

const nearOne: Draw = () => roundedToFloat(1 + (random() < 0.5 ? -1 : 1) * sizes(-30, -1)());
const anyBase: Draw = () => (random() < 0.5 ? nearOne() : sizes(-20, 20)());

/** A power that leaves the result anywhere in the range, or a small whole one. */
const powerFor = (base: number): number =>
  random() < 0.5 ? integers(2, 6)() : roundedToFloat(floats(-126, 126)() / Math.log2(base));

const CHECKED: [routine: string, reference: (x: number, y: number) => number, left: Draw][] = [
  ["logarithm", Math.log, anyBase],
  ["exponential", Math.exp, floats(-88, 88)],
  ["sine", Math.sin, sizes(-20, 40)],
  ["cosine", Math.cos, sizes(-20, 40)],
  ["tangent", Math.tan, sizes(-20, 40)],
  ["arctangent", Math.atan, sizes(-10, 10)],
  ["power", Math.pow, anyBase],
];

function worstError(routine: string, reference: (x: number, y: number) => number, left: Draw): number {
  let worst = 0;
  for (let turn = 0; turn < ERROR_SAMPLES; turn++) {
    const x = left();
    const y = routine === "power" ? powerFor(x) : 0;
    const truth = reference(x, y);
    const scale = routine.endsWith("sine") ? Math.max(Math.abs(truth), Math.min(x, 0.5)) : truth;
    worst = Math.max(worst, Math.abs(Number(rom.apply(routine, x, y)) - truth) / unitInLastPlace(scale));
  }
  return worst;
}

console.log("| Routine | Operands | Cycles |\n|---|---|--:|");
for (const [routine, operands, left, right] of TIMED) {
  console.log(`| \`${routine}\` | ${operands} | ${meanCycles(routine, left, right)} |`);
}
for (const text of ["120", ".45", "3.14159265358"])
  console.log(`| \`scanNumber\` | \`${text}\` | ${scanCycles(text)} |`);

console.log("\n| Routine | Worst error seen |\n|---|--:|");
for (const [routine, reference, left] of CHECKED) {
  console.log(`| \`${routine}\` | ${worstError(routine, reference, left).toFixed(2)} |`);
}
