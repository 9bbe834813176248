import { ForeignKeyboard, HELD } from "./support/keyboards.ts";
import { atEachSize } from "./support/sizes.ts";
import { expect, onMachine, test } from "./support/typein.ts";

atEachSize(() => {
  for (const machine of ["teletype", "c64"]) {
    onMachine(machine, () => {
      test("every layout, dead key and input method types what it shows, once", async ({ typein, page }) => {
        const keys = await ForeignKeyboard.on(page);
        const expectAnswer = async (answer: string) => {
          await page.keyboard.press("Enter");
          await typein.expectToEndWith(answer, "READY.");
        };

        await test.step("AZERTY, whose digits need Shift", async () => {
          await keys.strike("KeyM", "?", HELD.shift);
          await keys.strike("Digit3", '"');
          await keys.strike("KeyQ", "a");
          await keys.strike("KeyW", "z");
          await keys.strike("Digit1", "1", HELD.shift);
          await expectAnswer("AZ1");
        });

        await test.step("QWERTZ with AltGr, and a Mac's Option", async () => {
          await page.keyboard.type('?"');
          await keys.strike("KeyY", "z");
          await page.keyboard.down("AltGraph");
          await keys.strike("KeyQ", "@");
          await page.keyboard.up("AltGraph");
          await keys.strike("Digit5", "[", HELD.alt);
          await expectAnswer("Z@[");
          // On Windows AltGr is Ctrl with Alt. Only a browser there types it, so here it is only seen to be let through.
          const altGr = { key: "ć", code: "KeyC", ctrlKey: true, altKey: true, bubbles: true, cancelable: true };
          expect(
            await typein.keyboard.evaluate(
              (field, key) => field.dispatchEvent(new KeyboardEvent("keydown", key)),
              altGr,
            ),
          ).toBe(true);
        });

        await test.step("dead keys, as Windows, a Mac and Linux send them", async () => {
          await page.keyboard.type("?2");
          await keys.strike("Backquote", "Dead");
          await keys.strike("Space", "^");
          await page.keyboard.type("3+2");
          await keys.strike("Backquote", "Dead");
          await keys.commit("⁴");
          await page.keyboard.type(";");
          await keys.compose("¨");
          await keys.commit('"');
          await page.keyboard.type("!!");
          await keys.strike("Backquote", "Dead");
          await page.keyboard.press("Backspace");
          await expectAnswer(" 24 !");
        });

        await test.step("an input method, with full-width letters and a draft that is given up", async () => {
          await page.keyboard.type('?"');
          await keys.compose("ｎ", "の", "");
          await keys.compose("ｏ", "ｏｋ", "ｏｋー", "ｏｋー１");
          await keys.commit("ｏｋー１", "Enter");
          await keys.compose("２");
          await keys.commit("２");
          await expectAnswer("OK-12");
        });

        await test.step("Ctrl-C on a Cyrillic layout", async () => {
          await typein.enter("10 GOTO 10", "RUN");
          await expect(typein.lamp).toHaveText("Running");
          await keys.strike("KeyC", "с", HELD.control);
          await typein.expectToEndWith("BREAK IN 10", "READY.");
        });
      });
    });
  }
});
