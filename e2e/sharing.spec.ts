import { expectAccessible } from "./support/accessibility.ts";
import { arriveAt, clipboardOf, downloaded, linkTo, untilStored } from "./support/sharing.ts";
import { atEachSize } from "./support/sizes.ts";
import { expect, onMachine, test } from "./support/typein.ts";

const ADDER = ["10 REM ADDER", "20 INPUT N", '30 T=T+N:PRINT "TOTAL";T', "40 GOTO 20"];

atEachSize((size) => {
  test("a copied link opens the same game, running", async ({ typein, page }) => {
    await typein.visit("");
    await typein.enter("10 REM DICE", '20 PRINT "ROLLED";RND(1)', "RUN");
    await expect(typein.log).toContainText(/ROLLED \./);
    const [roll] = (await typein.lines()).filter((line) => line.startsWith("ROLLED"));
    await typein.press("Share");
    await typein.press("Copy link");
    await expect(page.getByRole("dialog")).toContainText("Copied.");
    await expectAccessible(page);
    await arriveAt(page, await clipboardOf(page));
    await typein.expectToEndWith("RUN", roll, "READY.");
  });

  test("the dialog, and the paper as text, as a picture and as a transcript", async ({ typein, page }) => {
    await typein.enter("10 REM <B>OLD</B>", '20 PRINT CHR$(27);"[2J";CHR$(155);"<I>X"');
    for (const key of ["R", "U", "X", "Backspace", "N", "Enter"]) await page.keyboard.press(key);
    await typein.expectToEndWith("RUN", "[2J <I>X", "READY.");
    await typein.press("Share");
    const dialog = page.getByRole("dialog", { name: "Share" });
    await expect(dialog.getByLabel("Embed code")).toHaveValue(/ title="OLD&#60;\/B, running on the Teletype" /);
    await expect(dialog).toHaveScreenshot(`share-${size}.png`, {
      mask: [dialog.getByRole("textbox")],
      maskColor: "#ddd",
    });

    await typein.press("Copy as text");
    await expect.poll(() => clipboardOf(page)).toMatch(/^[ -~\n]+\nRUN\n\[2J <I>X\n+READY\.\n$/);
    const transcript = await downloaded(page, () => typein.press("Download transcript"));
    expect([transcript.name, `${transcript.bytes}`]).toEqual(["old-b.txt", await clipboardOf(page)]);
    expect((await downloaded(page, () => typein.press("Save as PNG"))).bytes).toMatchSnapshot("shared-paper.png", {
      threshold: 0.3,
      maxDiffPixelRatio: 0.003,
    });
    await typein.press("Close");
    await typein.enter("PRINT 6*7");
    await expect(typein.log).toContainText("42");
  });
});

onMachine("vic20", () => {
  test("a television as text and as a picture, with the clipboard refused", async ({ typein, page }) => {
    await typein.run('10 PRINT "{CLR}{RED}{SHIFT-S}{BLU} HEARTS"', "20 GOTO 20");
    await expect(typein.paper).toHaveText(/^♥ HEARTS\s*$/);
    await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error()) }));
    await typein.press("Share");
    await typein.press("Copy as text");
    await expect(page.getByRole("dialog")).toContainText("would not copy");
    await expectAccessible(page);
    await page.keyboard.press("ControlOrMeta+C");
    expect(await clipboardOf(page)).toBe("♥ HEARTS\n");
    expect((await downloaded(page, () => typein.press("Save as PNG"))).bytes).toMatchSnapshot("shared-vic20.png");
  });
});

test("the dialog says when there is no program, and when a link is long", async ({ typein, page }) => {
  await typein.press("Share");
  await expect(page.getByRole("dialog")).toContainText("holds no program");
  await page.keyboard.press("Escape");
  await typein.load(...Array.from({ length: 300 }, (_, line) => `${line + 1} PRINT ${Math.abs(Math.sin(line))}`));
  await typein.press("Share");
  await expect(page.getByRole("dialog")).toContainText(/At [\d,]+ characters, .* chat apps will cut it/);
});

atEachSize(() => {
  test("a linked game goes on after a reload, and its link leaves the address with it", async ({ typein, page }) => {
    await arriveAt(page, `./${linkTo("c64", ...ADDER)}).`);
    await expect(typein.lamp).toHaveText("Asking");
    await typein.enter("5");
    await expect(typein.log).toContainText("TOTAL 5");
    await typein.press("Your files");
    await expect(page.getByRole("dialog")).toContainText("ADDER");
    await page.reload();
    await expect(typein.paper).toContainText("TOTAL 5");
    await typein.enter("2");
    await expect(typein.log).toContainText("TOTAL 7");
    await expect(page).toHaveURL(/#run=/);
    await typein.press("Break");
    await typein.load("10 REM MINE", "20 END");
    await expect(page).not.toHaveURL(/#/);
  });

  test("a link in an open tab, or pasted on it, loses nothing: Undo and Back return", async ({ typein, page }) => {
    await typein.enter(...ADDER, "RUN", "5");
    await expect(typein.log).toContainText("TOTAL 5");
    await untilStored(page);
    await page.goto(`./?seed=1${linkTo("zx81", '10 PRINT "FIRST";6*7')}`);
    await expect(typein.log).toContainText("FIRST42");
    await typein.press("Undo");
    await typein.enter("2");
    await expect(typein.log).toContainText("TOTAL 7");
    await untilStored(page);

    await typein.paste(`Look: https://example.org/${linkTo("teletype", '10 PRINT "SECOND";6*7')}!`);
    await expect(typein.log).toContainText("SECOND 42");
    await page.goBack();
    await expect(typein.log).toContainText("TOTAL 7");
    await typein.enter("3");
    await expect(typein.log).toContainText("TOTAL 10");
  });

  test("a bad link says what is wrong, and leaves the machine alone", async ({ typein, page }) => {
    const link = linkTo("teletype", ...ADDER);
    await arriveAt(page, `./${link.slice(0, -9)}`);
    await expect(typein.notice).toContainText("cut short");
    await expect(typein.paper).toContainText("READY");
    await typein.enter("10 REM MINE");
    for (const [fragment, cause] of [
      [link.toLowerCase(), "damaged"],
      ["#run=2.new", "later version"],
      [linkTo("teletype", " ".repeat(2 ** 26)), "more than 1 MB"],
    ]) {
      await page.goto(`./${fragment}`);
      await expect(typein.notice).toContainText(cause);
    }
    await typein.enter("LIST");
    await typein.expectToEndWith("LIST", "10 REM MINE", "READY.");
  });

  onMachine("c64", () => {
    test("a hostile link writes no markup, and cannot touch the user's files", async ({ typein, page }) => {
      await typein.useTurbo();
      await typein.enter("10 REM MINE", 'SAVE "WORK",8');
      await typein.press("Your files");
      await expect(page.getByRole("list", { name: "Saved from BASIC" })).toContainText("WORK");
      const vandal = [
        '10 PRINT "HI<IMG SRC=X>":INPUT A$',
        '20 SAVE "@0:WORK",8:OPEN 15,8,15,"S0:*":SAVE "<IMG SRC=X>",8:PRINT "DONE"',
      ];
      await arriveAt(page, `./${linkTo("c64", ...vandal)}`);
      await expect(typein.lamp).toHaveText("Asking");
      await typein.enter("GO");
      await expect(typein.log).toContainText("DONE");
      await expect(typein.notice).toContainText("a disk of its own");

      await typein.press("Your files");
      await page.getByText("Saved by linked programs (1)").click();
      await expect(page.getByRole("list", { name: "Saved by linked programs" })).toContainText("<IMG SRC=X>");
      await expect(page.locator("img")).toHaveCount(0);
      await typein.press("Delete them all");
      await typein.press("Delete for good");
      await expect(page.getByRole("dialog")).not.toContainText(/linked programs|scratched/);
      await typein.press("Close");
      await typein.enter("NEW", "PRINT 6*7");
      await expect(typein.log).toContainText("42");
      await typein.press("Reset");
      await typein.enter('LOAD "WORK",8', "LIST");
      await expect(typein.log).toContainText("10 REM MINE");
    });
  });
});
