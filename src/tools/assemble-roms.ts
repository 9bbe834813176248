/** `npm run roms`: rebuilds the committed images from their sources. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { assemble } from "./assembler.ts";
import { HASH_FILE, IMAGES_FOLDER, machineNames, sourcesHash } from "./rom-sources.ts";

try {
  for (const machine of machineNames()) {
    const { image, symbols, map } = assemble(machine);
    writeFileSync(join(IMAGES_FOLDER, `${machine}.rom`), image);
    writeFileSync(join(IMAGES_FOLDER, `${machine}.sym`), symbols);
    writeFileSync(join(IMAGES_FOLDER, `${machine}.map`), map);
  }
  writeFileSync(HASH_FILE, sourcesHash());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
