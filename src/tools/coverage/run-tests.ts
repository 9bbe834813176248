import { fileURLToPath } from "node:url";
import { startVitest } from "vitest/node";
import { interpreterPlugin } from "../interpreter-plugin.ts";
import { type Executed, markInstruction } from "./marks.ts";

/** These run too, but do not count: they reach much, and assert only that nothing broke. */
const FUZZ_TESTS = /fuzz/;

/** Runs vitest as `vitest run FILTER...` would, on a marking interpreter. Gives what each test file executed. */
export async function runTests(filters: string[]): Promise<Executed[]> {
  const vitest = await startVitest(
    "test",
    filters,
    { run: true },
    {
      plugins: [{ ...interpreterPlugin(markInstruction), enforce: "pre" }],
      test: { setupFiles: [fileURLToPath(new URL("recorder.ts", import.meta.url))] },
    },
  );
  await vitest.close();
  return vitest.state
    .getTestModules()
    .filter(({ relativeModuleId }) => !FUZZ_TESTS.test(relativeModuleId))
    .map((file) => file.meta().executed ?? {});
}
