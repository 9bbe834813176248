import { gzipSync } from "node:zlib";
import { expect, onMachine, test } from "./support/typein.ts";

test("a typed listing goes along to every machine, and Undo comes back", async ({ typein, page }) => {
  await typein.enter('10 PRINT "SUM";40+2', "20 GOTO 20");
  for (const title of ["VIC-20", "C64", "Apple 1", "ZX81", "Spectrum"]) {
    await typein.pick(title);
    await expect(typein.notice).toContainText("2 lines typed in");
    await typein.press("Run");
    await expect(typein.paper).toContainText(/SUM ?42/);
  }
  await expect(page).toHaveURL(/machine=spectrum/);
  await typein.press("Undo");
  await expect(typein.machine).toHaveValue("zx81");
  await expect(typein.paper).toContainText("SUM42");
});

test("the first view fetches no other machine, and is under 300 KB compressed", async ({ typein, page }) => {
  const bodies = new Map<string, Promise<Buffer>>();
  page.on("request", (request) =>
    bodies.set(
      request.url(),
      page.request.get(request.url()).then((got) => got.body()),
    ),
  );
  await typein.visit("");
  await typein.enter("PRINT 6*7");
  await typein.expectToEndWith(" 42", "READY.");
  expect([...bodies.keys()].filter((url) => /c64|vic20|apple1|zx81|spectrum|television/.test(url))).toEqual([]);
  const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
});

test("the address names the machine and its memory, or says what is wrong with it", async ({ typein }) => {
  await typein.visit("?machine=vic20&ram=8K");
  await expect(typein.paper).toContainText("11775 BYTES FREE");
  await expect(typein.memory).toHaveValue("8k");
  await typein.visit("?machine=c64&ram=8k");
  await expect(typein.notice).toContainText('The C64 has no expansion "8k"');
  await typein.visit("?machine=pet");
  await expect(typein.notice).toContainText('There is no machine "pet". There are: teletype, vic20');
});

test("a machine that cannot be fetched changes nothing", async ({ page }) => {
  await page.context().route("**/c64-*.js", (route) => route.abort());
  await page.goto("./");
  await expect(page.locator("#lamp")).toHaveText("Ready");
  await page.locator("#machine").selectOption("c64");
  await expect(page.getByRole("alert")).toContainText("The C64 could not be fetched");
  await expect(page.locator("#machine")).toHaveValue("teletype");
  await page.keyboard.type("PRINT 6*7\n");
  await expect(page.getByRole("log")).toContainText("42");
});

test("a listing picks its own machine, and the page says why", async ({ typein }) => {
  await typein.load('10 PRINT "{clr}{wht}BRACES"', "20 POKE 53280,0");
  await expect(typein.machine).toHaveValue("c64");
  await expect(typein.notice).toContainText("C64");
  await typein.press("Run");
  await expect(typein.paper).toHaveText(/^BRACES\s+READY/);
});

onMachine("vic20", () => {
  /** It fits, but then has no room for its array unless the remarks go. */
  const TIGHT = [
    ...Array.from({ length: 20 }, (_, line) => `${line + 1} REM ${"PADDING ".repeat(6)}`),
    '90 DIM A(600): PRINT "ROOM";"ENOUGH"',
  ];

  test("a listing stays on the machine that the user chose, until they agree", async ({ typein }) => {
    await typein.load("10 POKE 53280,0", "20 POKE 53281,0");
    await expect(typein.machine).toHaveValue("vic20");
    await typein.press("Use the C64");
    await expect(typein.machine).toHaveValue("c64");
  });

  test("out of memory, one click fits an expansion or squeezes the program", async ({ typein }) => {
    await typein.run(...TIGHT);
    await expect(typein.notice).toContainText("more memory than an unexpanded VIC-20 has");
    await typein.choose("Fit the 3K expansion");
    await typein.expectToEndWith("ROOMENOUGH", "READY.");
    await expect(typein.memory).toHaveValue("3k");

    await typein.memory.selectOption("");
    await expect(typein.notice).toContainText("Press Run");
    await typein.press("Run");
    await typein.choose("Squeeze it");
    await typein.expectToEndWith("ROOMENOUGH", "READY.");
    await expect(typein.memory).toHaveValue("");
  });

  test("a listing too long to go in is offered the expansion that takes all of it", async ({ typein }) => {
    const lines = Array.from({ length: 130 }, (_, line) => `${line + 1} N=N+1:A$="${"X".repeat(50)}"`);
    await typein.paste([...lines, "900 PRINT N"].join("\n"));
    await typein.choose("Fit the 8K expansion");
    await typein.expectToEndWith(" 130", "READY.");
  });
});

onMachine("apple1", () => {
  test("a hex dump is typed to the monitor, and runs", async ({ typein }) => {
    await expect(typein.notice).toContainText("hex monitor");
    // Prints OK through the monitor's ECHO, and returns to its prompt.
    await typein.paste("0300: A9 CF 20 EF FF A9 CB 20\n0308: EF FF 4C 1F FF\n300R\n");
    await expect(typein.log).toContainText("A9OK");
  });
});
