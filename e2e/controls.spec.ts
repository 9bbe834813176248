import { expect, onMachine, test } from "./support/typein.ts";

/** Prints a value whenever it changes. */
const watching = (value: string) => ["10 L=-1", `20 V=${value}:IF V<>L THEN PRINT V:L=V`, "30 GOTO 20"];
const JOYSTICK = "31-(PEEK(56320) AND 31)";
const NO_KEY = " 64";

onMachine("c64", () => {
  test("the cursor keys, Insert and Delete mend a line on the screen", async ({ typein, page }) => {
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("Shift+Home");
    await typein.enter("1?15X");
    await press("ArrowUp", ...Array(5).fill("ArrowRight"), "Backspace", "ArrowLeft", "Insert", "+", "Enter");
    await typein.enter("RUN");
    await typein.expectToEndWith(" 6", "READY.");
  });

  test("GET sees function keys, signs from any layout, and capitals with Caps off", async ({ typein, page }) => {
    await typein.run('10 GET K$:IF K$="" THEN 10', "20 PRINT ASC(K$):GOTO 10");
    await page.keyboard.press("F5");
    await page.keyboard.insertText("£");
    await page.keyboard.press("A");
    await typein.flip("Caps");
    await page.keyboard.press("A");
    await typein.expectToEndWith(" 135", " 92", " 65", " 193");
  });

  test("a key is seen while it is held, and is let go when the window loses the focus", async ({ typein, page }) => {
    await typein.run(...watching("PEEK(197)"));
    await typein.expectToEndWith(NO_KEY);
    await page.keyboard.down("a");
    await typein.expectToEndWith(NO_KEY, " 10");
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await typein.expectToEndWith(" 10", NO_KEY);
  });

  test("the arrows and Space are the joystick, and so is a gamepad", async ({ typein, page }) => {
    await typein.run(...watching(JOYSTICK));
    await page.keyboard.down("ArrowLeft");
    await page.keyboard.down("Space");
    await typein.expectToEndWith(" 20");
    await page.keyboard.up("ArrowLeft");
    await page.keyboard.up("Space");
    await typein.expectToEndWith(" 0");
    await page.evaluate(() => {
      navigator.getGamepads = () => [null, { axes: [1, -1], buttons: [{ pressed: true }] }];
      dispatchEvent(new Event("gamepadconnected"));
    });
    await typein.expectToEndWith(" 25");
  });

  test("with the Joystick switch on, an arrow presses no key", async ({ typein, page }) => {
    await typein.run(...watching(`100*(${JOYSTICK})+PEEK(197)+PEEK(653)`));
    await typein.press("Keys");
    await typein.press("Joystick");
    await page.keyboard.down("ArrowLeft");
    await typein.expectToEndWith(" 464");
  });

  test("Period is the default, Turbo takes fewer jiffies, and Break stops either", async ({ typein, page }) => {
    const jiffies = async () => {
      await expect(typein.lamp).toHaveText("Running");
      await typein.expectToEndWith(expect.stringMatching(/^ \d+$/));
      const count = Number((await typein.lines()).at(-1));
      await page.keyboard.press("Escape");
      await typein.expectToEndWith("BREAK IN 20", "READY.");
      return count;
    };
    await typein.run("10 T=TI:FOR I=1 TO 1000:NEXT:PRINT TI-T", "20 GOTO 20");
    // Both are counts of emulated time, which no host can disturb.
    expect(Math.abs((await jiffies()) - 66)).toBeLessThan(10);
    await typein.useTurbo();
    await typein.press("Run");
    expect(await jiffies()).toBeLessThan(30);
  });

  test("a tone is played, until Mute is pressed", async ({ typein, page }) => {
    await page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      self.loudest = 0;
      AudioBufferSourceNode.prototype.start = function (when) {
        self.loudest = Math.max(self.loudest, ...this.buffer.getChannelData(0));
        start.call(this, when);
      };
    });
    const loudest = () => page.evaluate(() => self.loudest);
    await typein.enter("S=54272:POKES+24,15:POKES+6,240:POKES+1,30:POKES+4,33");
    await expect.poll(loudest).toBeGreaterThan(0.05);
    await typein.press("Mute");
    await page.evaluate(() => Object.assign(self, { loudest: 0 }));
    await typein.enter('FOR I=1 TO 300:NEXT:PRINT "STILL"');
    await typein.expectToEndWith("STILL", "READY.");
    expect(await loudest()).toBe(0);
  });
});

onMachine("zx81", () => {
  test("INKEY$ sees an arrow as its digit while it is held, and INPUT is not left with it", async ({
    typein,
    page,
  }) => {
    await typein.run(
      '10 IF INKEY$<>"5" THEN GOTO 10',
      '20 PRINT "DOWN"',
      '30 IF INKEY$<>"" THEN GOTO 30',
      "40 INPUT A$",
      '50 PRINT "<";A$;">"',
    );
    await page.keyboard.down("ArrowLeft");
    await typein.expectToEndWith("DOWN");
    await page.keyboard.down("x");
    await page.keyboard.down("x");
    await expect(typein.lamp).toHaveText("Running");
    await page.keyboard.up("ArrowLeft");
    await page.keyboard.up("x");
    await expect(typein.lamp).toHaveText("Asking");
    await typein.enter("ok");
    await expect(typein.paper).toContainText("<OK>");
  });
});
