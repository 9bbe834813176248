import type { End } from "../session/index.ts";

/** Scripts rely on these, so they never change. Above 128 they are what a shell reports for the matching signal. */
export const EXIT_CODES = {
  ready: 0,
  error: 1,
  failure: 2,
  input: 3,
  cycles: 4,
  fault: 70,
  break: 130,
  outputClosed: 141,
} as const satisfies Record<End | "failure" | "fault" | "outputClosed", number>;
