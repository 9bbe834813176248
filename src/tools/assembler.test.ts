import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assemble, hasAssembler } from "./assembler.ts";
import { HASH_FILE, IMAGES_FOLDER, machineNames, sourcesHash } from "./rom-sources.ts";

test("the committed images were built from the present sources", () => {
  expect(readFileSync(HASH_FILE, "utf8"), 'The ROM sources changed: install cc65 and run "npm run roms"').toBe(
    sourcesHash(),
  );
});

test.skipIf(!hasAssembler()).each(machineNames())("the %s sources assemble to the committed bytes", (machine) => {
  const { image, symbols, map } = assemble(machine);
  expect(image.equals(readFileSync(join(IMAGES_FOLDER, `${machine}.rom`)))).toBe(true);
  expect(symbols).toBe(readFileSync(join(IMAGES_FOLDER, `${machine}.sym`), "utf8"));
  expect(map).toBe(readFileSync(join(IMAGES_FOLDER, `${machine}.map`), "utf8"));
});
