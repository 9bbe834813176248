/** Klaus Dormann's functional test, as built in bin_files/ of Klaus2m5/6502_65C02_functional_tests. */
export const FUNCTIONAL_TEST = {
  file: "6502_functional_test.bin",
  start: 0x0400,
  /** The loop that it enters when all is well, after this many cycles. */
  success: 0x3469,
  cycles: 96_241_364,
} as const;
