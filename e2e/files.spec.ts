import { downloaded } from "./support/sharing.ts";
import { printing, tapeOf, word } from "./support/tape.ts";
import { expect, onMachine, test } from "./support/typein.ts";

test("a tape offers its programs, and the one picked runs on its own machine", async ({ typein }) => {
  await typein.open("games.t64", tapeOf("FIRST", "SECOND"));
  await expect(typein.notice).toContainText("games.t64 holds 2 programs");
  await typein.choose("SECOND");
  await expect(typein.machine).toHaveValue("c64");
  await typein.press("Run");
  await typein.expectToEndWith("RUN", "SECOND", "READY.");
});

test("Save gives the program as it stands, long lines whole", async ({ typein, page }) => {
  await typein.press("Save");
  await expect(typein.notice).toContainText("holds no program");
  const long = `20 PRINT "${"LONG ".repeat(20)}"`;
  await typein.load("10 REM OLD", long);
  await typein.enter("10 REM NEW");
  const { name, bytes } = await downloaded(page, () => typein.press("Save"));
  expect([name, `${bytes}`]).toEqual(["program.bas", `10 REM NEW\n${long}\n`]);
});

onMachine("c64", () => {
  test("a typed program is saved as text, .prg and .d64, and the disk opens again", async ({ typein, page }) => {
    const save = (format: string) => downloaded(page, () => typein.press("Save").then(() => typein.choose(format)));
    await typein.enter('10 PRINT"KEPT');
    expect([...(await save(".prg")).bytes]).toEqual([...word(2049), ...printing("KEPT")]);
    expect(`${(await save("Text")).bytes}`).toMatch(/10 print"kept/i);
    const disk = await save(".d64");
    await typein.press("Reset");
    await typein.open(disk.name, disk.bytes);
    await expect(typein.notice).toContainText("The program is loaded");
    await typein.press("Run");
    await typein.expectToEndWith("KEPT", "READY.");
  });
});
