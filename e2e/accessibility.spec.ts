import { expectAccessible } from "./support/accessibility.ts";
import { atEachSize } from "./support/sizes.ts";
import { test } from "./support/typein.ts";

atEachSize(() => {
  test("axe finds no fault with the first view", async ({ typein: _visited, page }) => {
    await expectAccessible(page);
  });
});
