/** Times one core on one workload. */
import { starter } from "../../src/cpu/interpreter.ts";
import { sixtyFiveOhTwoTs } from "../cores/6502ts.ts";
import type { Core, Image } from "../cores/core.ts";
import { cpu6502 } from "../cores/cpu6502.ts";
import { jsbeeb } from "../cores/jsbeeb.ts";
import { typein } from "../cores/typein.ts";
import { FUNCTIONAL_TEST } from "../functional-test.ts";
import { imageOf } from "./image.ts";

const CORES = {
  typein: (image: Image) => typein(image, { starter, translate: true }),
  interpreter: (image: Image) => typein(image, { translate: false }),
  cpu6502,
  jsbeeb,
  "6502.ts": sixtyFiveOhTwoTs,
} satisfies Record<string, (image: Image) => Core | Promise<Core>>;

export type CoreName = keyof typeof CORES;

export interface Speed {
  /** In the first pass, with all the warming up that the engine and the core do. */
  cold: number;
  /** In the best sample. */
  mhz: number;
}

/** Every core is stopped this often, as the page stops ours. */
const SLICE = 100_000;
const BASIC_PASS = 100_000_000;
const LEAST_SAMPLES = 3;
/** A sample takes about as long for a fast core as for a slow one, so that a busy host disturbs both alike. */
const SAMPLE_MS = 500;

function timePasses(core: Core, cycles: number, seconds: number, afterPass: () => void): Speed {
  let cold: number | undefined;
  const pass = (): number => {
    const start = performance.now();
    for (let done = 0; done < cycles; done += SLICE) core.run(SLICE);
    const milliseconds = performance.now() - start;
    cold ??= cycles / milliseconds / 1000;
    afterPass();
    return milliseconds;
  };
  const samples: number[] = [];
  const end = performance.now() + 1000 * seconds;
  core.restart();
  while (samples.length < LEAST_SAMPLES || performance.now() < end) {
    let [passes, milliseconds] = [0, 0];
    for (; milliseconds < SAMPLE_MS; passes++) milliseconds += pass();
    samples.push((passes * cycles) / milliseconds / 1000);
  }
  return { cold: cold ?? 0, mhz: Math.max(...samples) };
}

export async function functionalSpeed(name: CoreName, binary: number[], seconds: number): Promise<Speed> {
  const registers = { pc: FUNCTIONAL_TEST.start, a: 0, x: 0, y: 0, s: 0xff, p: 0 };
  const core = await CORES[name]({ registers, system: Uint8Array.from(binary) });
  return timePasses(core, FUNCTIONAL_TEST.cycles, seconds, () => {
    const loopLength = 3;
    const passed = core.pc() >= FUNCTIONAL_TEST.success && core.pc() <= FUNCTIONAL_TEST.success + loopLength;
    if (!passed) throw new Error(`${name} failed the functional test at $${core.pc().toString(16)}.`);
    core.restart();
  });
}

/** `listing` must never end. `digest` sums up its memory after the passes that every core makes. */
export async function basicSpeed(
  name: CoreName,
  listing: string,
  seconds: number,
): Promise<Speed & { digest: number }> {
  const core = await CORES[name](imageOf(listing));
  const digests: number[] = [];
  const speed = timePasses(core, BASIC_PASS, seconds, () => {
    digests.push(core.machine?.reduce((digest, byte) => (Math.imul(digest, 31) + byte) | 0, 0) ?? 0);
  });
  return { ...speed, digest: digests[LEAST_SAMPLES - 1] ?? 0 };
}
