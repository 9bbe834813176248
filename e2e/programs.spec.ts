import { readFileSync } from "node:fs";
import { OLD_WEST_WALKTHROUGH } from "../src/testing/old-west.ts";
import { expect, onMachine, test } from "./support/typein.ts";

test("Old West is played to the reward", async ({ typein, page }) => {
  await typein.start("Old West");
  await typein.useTurbo();
  await expect(typein.paper).toContainText("WHAT NOW?");
  await typein.expectPicture("old-west-street");
  const sinceLastCommand = async () => (await typein.lines()).join(" ").split("WHAT NOW? ").at(-1);
  for (const [command, reply] of OLD_WEST_WALKTHROUGH) {
    await page.keyboard.insertText(command);
    await page.keyboard.press("Enter");
    const replied = expect.stringMatching(new RegExp(`^${command} .*${reply.replace("$", "\\$")}.*\\?$`));
    await expect.poll(sinceLastCommand, { intervals: [20] }).toEqual(replied);
  }
  await expect(typein.paper).toContainText("PLAY AGAIN");
  await typein.expectPicture("old-west-reward");
});

test("Ceres starts on the ZX81, and goes along to the Spectrum", async ({ typein }) => {
  await typein.start("Ceres");
  await expect(typein.lamp).toHaveText("Asking");
  await typein.enter("");
  await expect(typein.paper).toContainText("0 TO");
  await expect(typein.lamp).toHaveText("Asking");
  await typein.expectPicture("ceres-zx81");
  await typein.pick("Spectrum");
  await typein.press("Run");
  await expect(typein.paper).toContainText("PRESS RETURN TO LAND");
  await expect(typein.lamp).toHaveText("Asking");
  await typein.expectPicture("ceres-spectrum");
});

/** Skips the pauses that let a person follow. Longer timers are time limits, and stay. */
const hurry = (page) =>
  page.evaluate(() => {
    const { setTimeout } = self;
    self.setTimeout = (act, ms) => setTimeout(act, ms > 5000 ? ms : 1);
  });

test("the computer plays our Hamurabi and keeps a tally, until the user takes over", async ({ typein, page }) => {
  await hurry(page);
  await typein.start("Watch the computer play");
  await expect(page.getByText(/The computer has won [1-9]\d* of \d+ games?/)).toBeVisible({ timeout: 50_000 });
  await page.keyboard.press("Escape");
  await expect(page.getByText("The computer has")).toHaveCount(0);
  await expect(typein.lamp).toHaveText("Ready");
});

onMachine("c64", () => {
  test("the computer plays a Hamurabi that was pasted", async ({ typein, page }) => {
    await typein.load(readFileSync("public/programs/hamurabi.bas", "utf8"));
    await typein.useTurbo();
    await hurry(page);
    await typein.start("Watch the computer play");
    await expect(page.getByText(/The computer has won [1-9]/)).toBeVisible({ timeout: 50_000 });
    await expect(typein.machine).toHaveValue("c64");
  });
});

test("the computer gives up on a Hamurabi that it does not know", async ({ typein, page }) => {
  await typein.load("10 REM HAMURABI", '20 INPUT "YOUR NAME";N$');
  await typein.start("Watch the computer play");
  await expect(page.getByRole("alert")).toContainText('it asks something else, after "YOUR NAME?"');
});
