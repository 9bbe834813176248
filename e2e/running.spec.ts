import { expect, test } from "./support/typein.ts";

const COUNTING = ["10 N=N+1: PRINT N", "20 GOTO 10"];
const LOOPS = {
  printing: ["10 REM", '20 PRINT "ON AND ON";: GOTO 20'],
  silent: ["10 REM", "20 GOTO 20"],
  polling: ["10 REM", "20 GET K$: GOTO 20"],
};

for (const [name, listing] of Object.entries(LOOPS)) {
  test(`Esc, Ctrl-C and the Break key each stop a ${name} loop`, async ({ typein, page }) => {
    await typein.load(...listing);
    const { keyboard } = page;
    for (const stop of [
      () => keyboard.press("Escape"),
      () => keyboard.press("Control+C"),
      () => typein.press("Break"),
    ]) {
      await typein.press("Run");
      await expect(typein.lamp).toHaveText("Running");
      await stop();
      await typein.expectToEndWith("BREAK IN 20", "READY.");
      await expect(typein.paper).toContainText(/BREAK IN 20\s*READY\.\s*$/);
    }
  });
}

test("endless printing leaves the heap and the log bounded", async ({ typein, page, context }) => {
  const devtools = await context.newCDPSession(page);
  const lastNumber = async () => Number(await typein.log.evaluate((log) => log.children[290]?.textContent));
  async function bytesHeldAfter(lines) {
    await expect.poll(lastNumber, { timeout: 50_000 }).toBeGreaterThan(lines);
    await typein.press("Break");
    await typein.expectToEndWith("READY.");
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize;
  }

  await typein.run(...COUNTING);
  const early = await bytesHeldAfter(20_000);
  const reached = await lastNumber();
  await typein.enter("CONT");
  const late = await bytesHeldAfter(reached + 100_000);
  expect(late - early).toBeLessThan(1_000_000);
  await expect(typein.log.locator("div")).toHaveCount(300);
});

test("earlier output can be scrolled back to", async ({ typein, page }) => {
  await typein.run('10 PRINT "FIRST"+"LINE"', "20 FOR I=1 TO 30: PRINT I: NEXT");
  await expect(typein.paper).toContainText(/30\s*READY/);
  await expect(typein.paper).not.toContainText("FIRSTLINE");
  await page.keyboard.press("Shift+PageUp");
  await expect(typein.paper).toContainText("FIRSTLINE");
});

/** Counts, over a moment, how often the worker yields in order to go straight on, and how often it sleeps. */
const watchWorker = (page) =>
  page.workers()[0].evaluate(async () => {
    const counts = { yields: 0, sleeps: 0 };
    const moment = new Promise((done) => setTimeout(done, 500));
    const counting = (name, original) =>
      function (...args) {
        counts[name]++;
        return original.apply(this, args);
      };
    MessagePort.prototype.postMessage = counting("yields", MessagePort.prototype.postMessage);
    self.setTimeout = counting("sleeps", self.setTimeout);
    await moment;
    return counts;
  });

test("the worker does nothing while the machine waits for a line", async ({ typein, page }) => {
  await typein.run("10 INPUT A", "20 END");
  await expect(typein.paper).toContainText("?");
  // It first stores the game.
  await expect.poll(() => watchWorker(page)).toEqual({ yields: 0, sleeps: 0 });
});

test("the worker sleeps while a program only polls", async ({ typein, page }) => {
  await typein.run(...LOOPS.polling);
  await expect(typein.lamp).toHaveText("Running");
  expect((await watchWorker(page)).sleeps).toBeGreaterThan(0);
});

test("escape sequences and markup are printed as text", async ({ typein }) => {
  await typein.run('10 PRINT "ABOVE"', '20 PRINT CHR$(27);"[2J";CHR$(155);"2J<I>X</I>"');
  await typein.expectToEndWith("ABOVE", "[2J 2J<I>X</I>", "READY.");
  await expect(typein.paper).toContainText(/ABOVE\s*\[2J 2J<I>X<\/I>/);
});

test("a form feed clears the screen, and the log keeps what was there", async ({ typein }) => {
  await typein.run('10 PRINT "BEFORE"', '20 PRINT CHR$(12);"AFTER"');
  await expect(typein.paper).toHaveText(/^AFTER\s*READY\.\s*$/);
  await typein.expectToEndWith("BEFORE", "AFTER", "READY.");
});

test("the bell sounds", async ({ typein, page }) => {
  await page.evaluate(() => {
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply(...call) {
        document.title = "Ding";
        Reflect.apply(...call);
      },
    });
  });
  await typein.enter("PRINT CHR$(7)");
  await expect(page).toHaveTitle("Ding");
});

test("a seed gives the same numbers after a reset, and no seed gives others", async ({ typein }) => {
  async function draw() {
    await typein.press("Reset");
    await typein.enter("PRINT RND(1)");
    await typein.expectToEndWith(expect.stringMatching(/^ [.\d]/), "READY.");
    return (await typein.lines()).at(-2);
  }
  expect(await draw()).toBe(await draw());
  await typein.visit("");
  expect(await draw()).not.toBe(await draw());
  await typein.visit("?seed=lucky");
  await expect(typein.notice).toContainText("not a whole number");
});

test("a worker that cannot load is reported", async ({ page }) => {
  await page.route("**/worker-*.js", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("The machine has stopped working");
  await expect(page.locator("#lamp")).toHaveText("Halted");
});
