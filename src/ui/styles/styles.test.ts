import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const sheets = readdirSync("src/ui", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".css"));

test.each(sheets)("%s has no :has() on an ancestor of the screen, for which there is modes.ts", (file) => {
  expect(readFileSync(`src/ui/${file}`, "utf8")).not.toMatch(/(?:html|:root|body|main|\.stage|\.screen):has\(/);
});
