import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { atEachSize } from "./support/sizes.ts";
import { expect, Typein, test } from "./support/typein.ts";

const GAME = ["10 REM ADDER", "20 INPUT N", '30 T=T+N:PRINT "TOTAL";T', "40 GOTO 20"];

/** The list is made from the store, so once it shows, all has been stored. */
async function openFiles(page: Page) {
  await new Typein(page).press("Your files");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toBeVisible();
  const row = (list: string, name: string) =>
    dialog.getByRole("list", { name: list }).getByRole("listitem").filter({ hasText: name });
  const act = (list: string, name: string, action: string) =>
    row(list, name).getByRole("button", { name: action }).click();
  return { dialog, row, act };
}

async function downloaded(page: Page, start: () => Promise<void>): Promise<[string, string]> {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return [file.suggestedFilename(), await readFile(await file.path(), "utf8")];
}

const inWorker = (page: Page, act: () => void) => page.workers().at(-1)?.evaluate(act);

atEachSize((size) => {
  test("a game goes on after a reload", async ({ typein }) => {
    await typein.enter(...GAME, "RUN", "5");
    await expect(typein.log).toContainText("TOTAL 5");
    await typein.reloadOnceStored();
    await expect(typein.paper).toContainText("TOTAL 5");
    await typein.enter("2");
    await expect(typein.log).toContainText("TOTAL 7");
  });

  test("a saved program is listed, renamed, downloaded, opened and deleted", async ({ typein, page }) => {
    await typein.enter('10 PRINT "HELLO"', 'SAVE "FIRST"');
    await openFiles(page);
    await typein.press("Close");
    await typein.enter("NEW", "PRINT 6*7");
    await expect(typein.log).toContainText("42");
    const { dialog, row, act } = await openFiles(page);
    await act("Saved from BASIC", "FIRST", "Rename");
    await page.keyboard.type("<b>\n");
    await expect(dialog.locator("input:invalid")).toBeVisible();
    await dialog.getByLabel("New name").fill("greeting");
    await page.keyboard.press("Enter");
    await expect(row("Saved from BASIC", "GREETING")).toContainText("Teletype · program");
    await expect(dialog).toHaveScreenshot(`files-${size}.png`, {
      mask: [dialog.locator("time")],
      maskColor: "#ddd6c0",
    });
    expect(await downloaded(page, () => act("Saved from BASIC", "GREETING", "Download"))).toEqual([
      "greeting.bas",
      '10 PRINT "HELLO"\n',
    ]);
    await act("Saved from BASIC", "GREETING", "Open");
    await expect(typein.log).toContainText('LOAD ""');
    await typein.enter("RUN");
    await typein.expectToEndWith("HELLO", "READY.");

    await openFiles(page);
    await act("Saved from BASIC", "GREETING", "Delete");
    await typein.press("Delete for good");
    await expect(row("Saved from BASIC", "GREETING")).toHaveCount(0);
    await page.keyboard.press("Escape");
    await expect(dialog).toHaveCount(0);
    await typein.enter('LOAD "GREETING"');
    await expect(typein.log).toContainText("FILE NOT FOUND");
  });

  test("a full store is reported, and the program can be downloaded", async ({ typein, page }) => {
    await inWorker(page, () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("No room.", "QuotaExceededError");
      };
    });
    await typein.enter("10 REM PRECIOUS");
    await typein.expectToEndWith("10 REM PRECIOUS");
    await expect(typein.notice).toContainText("no room left");
    expect(await downloaded(page, () => typein.press("Download it"))).toEqual(["precious.bas", "10 REM PRECIOUS\n"]);
  });

  test("a game outlives a crash of the worker, unprompted", async ({ typein, page }) => {
    await typein.enter(...GAME, "RUN", "5");
    await expect(typein.log).toContainText("TOTAL 5");
    const storedGame = () =>
      new Promise<string>((resolve) => {
        const opening = indexedDB.open("typein");
        opening.onsuccess = () => {
          const games = opening.result.transaction("games").objectStore("games").getAll();
          games.onsuccess = () => resolve(new TextDecoder().decode(games.result[0]?.printout));
        };
      });
    await page.waitForFunction(() => history.state?.kept);
    await expect.poll(() => page.evaluate(storedGame)).toContain("TOTAL 5");
    await inWorker(page, () => void setTimeout(() => self.close()));
    await page.reload();
    await expect(typein.paper).toContainText("TOTAL 5");
    await typein.enter("1");
    await expect(typein.log).toContainText("TOTAL 6");
  });

  test("a C64 keeps its screen and its data files", async ({ typein, page }) => {
    await page.goto("./?machine=c64");
    await expect(typein.log).toContainText("READY.");
    await typein.enter(
      '10 OPEN 1,8,2,"GAME":INPUT#1,A$:PRINT A$;"!"',
      'OPEN 1,8,2,"GAME,S,W":PRINT#1,"LAMP":CLOSE 1:?7*6',
    );
    await expect(typein.log).toContainText("42");
    await typein.reloadOnceStored();
    await expect(typein.log).toContainText("42");
    await typein.enter("RUN");
    await expect(typein.log).toContainText("LAMP!");
  });

  test("text in the pane that the machine has yet to get survives a reload", async ({ typein, page }) => {
    await typein.enter("10 PRINT 1");
    await typein.press("Edit");
    const editor = page.locator(".cm-content");
    await expect(editor).toContainText("10 PRINT 1");
    await editor.click();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.insertText("20 PRINT 6*7\nan idea");
    await expect(page.locator(".cm-lintRange").first()).toBeVisible();
    await typein.reloadOnceStored();
    await expect(typein.paper).toContainText("READY.");
    await typein.press("Edit");
    await expect(editor).toContainText(/20 PRINT 6\*7\s*an idea/i);
    await typein.press("Run");
    await expect(typein.log).toContainText("42");
  });

  test("two tabs on one game each keep their own, and share a disk", async ({ typein, page, context }) => {
    await typein.enter(...GAME, 'SAVE "ADDER"', "RUN", "5");
    await expect(typein.log).toContainText("TOTAL 5");
    await openFiles(page);
    await typein.press("Close");

    const other = await context.newPage();
    await other.goto("./");
    await other.getByRole("button", { name: "Carry on" }).click();
    await expect(other.getByRole("log")).toContainText("TOTAL 5");
    await other.keyboard.type("100\n");
    await expect(other.getByRole("log")).toContainText("TOTAL 105");
    const { row } = await openFiles(other);
    await expect(row("Programs", "ADDER")).toHaveCount(2);
    await expect(row("Saved from BASIC", "ADDER")).toHaveCount(1);

    await page.reload();
    await expect(typein.paper).toContainText("TOTAL 5");
    await typein.enter("1");
    await expect(typein.log).toContainText("TOTAL 6");
    await other.reload();
    await expect(other.getByRole("log")).toContainText("TOTAL 105");
  });
});

test("a listing that saves over a file leaves the old one to restore", async ({ typein, page }) => {
  await typein.enter('10 PRINT "MINE"', 'SAVE "WORK"', '10 FOR I=1 TO 500:SAVE "WORK":NEXT:?6*7');
  await typein.enter("RUN");
  await expect(typein.log).toContainText("42");
  const { dialog, act } = await openFiles(page);
  await dialog.getByText("Replaced or scratched (1)").click();
  await act("Replaced or scratched", "WORK", "Restore");
  await expect(dialog.locator("details")).not.toHaveAttribute("open");
  await typein.press("Close");
  await typein.enter('LOAD "WORK"', "RUN");
  await typein.expectToEndWith("MINE", "READY.");
});

test("with the store off, the page neither reads nor writes it", async ({ typein, page }) => {
  await typein.enter("10 REM", 'SAVE "MINE"');
  await openFiles(page);
  await typein.visit("?store=off");
  await typein.openMenu();
  await expect(page.getByRole("button", { name: "Your files" })).toBeHidden();
  await typein.enter("10 REM", 'SAVE "THEIRS"', 'LOAD "MINE"');
  await expect(typein.log).toContainText("FILE NOT FOUND");
  await typein.visit();
  await expect((await openFiles(page)).row("Saved from BASIC", "")).toHaveText([/MINE/]);
});

test("Reset brings back a listing that has wrecked itself, even after a reload", async ({ typein }) => {
  await typein.enter('10 PRINT "SAFE"', "20 POKE 1026,0", '15 PRINT "TYPED"', "RUN");
  await typein.expectToEndWith("SAFE", "TYPED", "READY.");
  await typein.enter("LIST");
  await typein.expectToEndWith("LIST", "READY.");
  await typein.reloadOnceStored();
  await typein.press("Reset");
  await expect(typein.notice).toContainText("your listing still in it");
  await typein.enter("LIST");
  await typein.expectToEndWith('10 PRINT "SAFE"', '15 PRINT "TYPED"', "20 POKE 1026,0", "READY.");
});
