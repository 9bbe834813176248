import { expect, test } from "./support/typein.ts";

const greeter = (word) => `10 A$="${word}"\n20 PRINT A$;"!"\n`;

test("a long paste loses no character", async ({ typein }) => {
  const numbers = Array.from({ length: 1200 }, (_, i) => 100_003 + 7 * i);
  await typein.load(...numbers.map((n, i) => `${i + 1} S=S+${n}: REM PADDING`), "9999 PRINT S");
  await expect(typein.notice).toContainText("1,201 lines typed in. Press Run.");
  await typein.press("Run");
  await typein.expectToEndWith(` ${numbers.reduce((a, b) => a + b)}`, "READY.");
});

test("a paste works with the focus off the screen", async ({ typein, page }) => {
  await page.getByRole("button", { name: "pick a game" }).focus();
  await typein.load(greeter("Anywhere"));
  await typein.enter("RUN");
  await typein.expectToEndWith("Anywhere!", "READY.");
});

test("a dropped file loads", async ({ typein }) => {
  await typein.drop({ name: "a.bas", text: greeter("DROPPED") });
  await expect(typein.notice).toContainText("2 lines typed in");
  await typein.press("Run");
  await typein.expectToEndWith("DROPPED!", "READY.");
});

test("an opened file loads, as Notepad saved it", async ({ typein }) => {
  await typein.open("a.bas", Buffer.from(`\ufeff${greeter("OPENED").replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(typein.notice).toContainText("2 lines typed in");
  await typein.press("Run");
  await typein.expectToEndWith("OPENED!", "READY.");
});

test("a listing replaces the program, and Undo swaps the two", async ({ typein }) => {
  await typein.enter('5 PRINT "OLD"');
  await typein.run(greeter("NEW"));
  await typein.expectToEndWith("RUN", "NEW!", "READY.");
  await typein.press("Undo");
  await typein.press("Run");
  await typein.expectToEndWith('5 PRINT "OLD"', "RUN", "OLD", "READY.");
  await typein.press("Undo");
  await typein.expectToEndWith("RUN", "NEW!", "READY.");
});

test("Reset stops the game, and Undo resumes the game", async ({ typein }) => {
  await typein.run('10 A=40: INPUT "ADD";B', "20 PRINT A+B");
  await typein.expectToEndWith("ADD?");
  await typein.press("Reset");
  await typein.press("Reset");
  await expect(typein.paper).not.toContainText("ADD?");
  await typein.press("Undo");
  await expect(typein.paper).toContainText("ADD?");
  await typein.enter("2");
  await typein.expectToEndWith("ADD? 2", " 42", "READY.");
});

test("a single line is typed, and joins the program", async ({ typein }) => {
  await typein.load(greeter("ONE"));
  await typein.paste("30 PRINT “Two”\n");
  await typein.enter("RUN");
  await typein.expectToEndWith("ONE!", "Two", "READY.");
});

test("a paste during INPUT gives the answers", async ({ typein }) => {
  await typein.run("10 INPUT A: INPUT B", "20 PRINT A*B");
  await expect(typein.lamp).toHaveText("Asking");
  await typein.paste("6\r\n7\r\n");
  await typein.expectToEndWith("? 6", "? 7", " 42", "READY.");
  await expect(typein.notice).toHaveCount(0);
});

test("a listing pasted during INPUT can be loaded after all", async ({ typein }) => {
  await typein.run("10 INPUT A$", "20 GOTO 10");
  await expect(typein.lamp).toHaveText("Asking");
  await typein.paste(greeter("MEANT"));
  await typein.press("Load it instead");
  await typein.press("Run");
  await typein.expectToEndWith("MEANT!", "READY.");
});

test("a slow paste shows progress, and Cancel puts the old program back", async ({ typein, page }) => {
  await typein.load(greeter("KEPT"));
  await typein.paste(`10 REM ${"X".repeat(60)}\n`.repeat(30_000));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await typein.press("Cancel");
  await typein.press("Run");
  await typein.expectToEndWith('20 PRINT A$;"!"', "RUN", "KEPT!", "READY.");
  await expect(typein.notice).toHaveCount(0);
});

test("refused lines and notes are listed, as text", async ({ typein }) => {
  await typein.load("<b>My game</b>", '10 PRINT "KEPT"', `20 REM ${"X".repeat(300)}`, "70000 END");
  await expect(typein.notice).toContainText("1 line typed in. The machine refused 2 others.");
  await expect(typein.notice.getByRole("listitem")).toHaveText([
    /^Line 1 .*<b>My game<\/b>/,
    /^Line 3 .*ERROR/,
    /^Line 4 .*SYNTAX ERROR/,
  ]);
});

test("what is no listing is refused with its cause, and the program stays", async ({ typein, page }) => {
  const alert = page.getByRole("alert");
  await typein.load(greeter("SAFE"));
  await typein.open("scan.pdf", Buffer.from("%PDF-1.4\n1 0 obj"));
  await expect(alert).toContainText("scan.pdf was not loaded. It is a PDF");
  await typein.drop({ name: "empty.bas", text: "" });
  await expect(alert).toContainText("empty.bas was not loaded. It is empty.");
  await typein.drop({ name: "a.bas", text: greeter("A") }, { name: "b.bas", text: greeter("B") });
  await expect(alert).toContainText("one file at a time");
  await typein.paste("PRINT 1\nRUN\n");
  await expect(alert).toContainText("line number");
  await typein.press("Type it anyway");
  await typein.expectToEndWith(" 1", "READY.", "RUN", "SAFE!", "READY.");
});
