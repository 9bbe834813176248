import { expect, onMachine, test } from "./support/typein.ts";

/** For each machine, a program that draws what is special to it, says DONE, and stays. */
const TEST_CARDS = {
  vic20: [
    '10 PRINT "{clr}":POKE 36879,26:FOR I=0 TO 255:POKE 7724+I,I:POKE 38444+I,2+I/43:NEXT',
    '20 PRINT "{home}{blk}DO";"NE"',
    "30 GOTO 30",
  ],
  c64: [
    '10 PRINT "{clr}":POKE 53280,11:FOR I=0 TO 255:POKE 1104+I,I:POKE 55376+I,I/16:NEXT',
    "20 FOR I=0 TO 62:POKE 832+I,I*4:NEXT:POKE 2040,13:POKE 53248,160:POKE 53249,160:POKE 53269,1",
    '30 PRINT "{home}DO";"NE"',
    "40 GOTO 40",
  ],
  apple1: ["10 FOR I=1 TO 12: TAB I*2: PRINT I*I: NEXT I", '20 PRINT "DO";"NE": END'],
  zx81: [
    "10 FOR X=0 TO 63",
    "20 PLOT X,20+15*SIN (X/10)",
    "30 NEXT X",
    '40 PRINT AT 0,0;"DO";"NE ";CHR$ 166;CHR$ 8',
    "50 GOTO 50",
  ],
  spectrum: [
    "10 BORDER 1: FOR i=0 TO 7: PRINT AT 20,i*4; PAPER i; INK 9;i; BRIGHT 1;i;i: NEXT i",
    "20 CIRCLE INK 2;128,96,50: PLOT 0,30: DRAW 255,130",
    '30 PRINT AT 0,0;"DO";"NE"',
    "40 GO TO 40",
  ],
};

for (const [machine, listing] of Object.entries(TEST_CARDS)) {
  onMachine(machine, () => {
    test("the picture of a test card", async ({ typein }) => {
      await typein.useTurbo();
      await typein.run(...listing);
      await expect(typein.paper).toContainText("DONE");
      await expect(typein.log).toContainText("DONE");
      await typein.expectPicture(machine);
    });
  });
}

for (const machine of ["c64", "apple1"]) {
  onMachine(machine, () => {
    test("the cursor blinks while the machine waits", async ({ typein }) => {
      const seen = new Set();
      const look = async () => seen.add(await typein.canvas.evaluate((canvas) => canvas.toDataURL())).size;
      await expect.poll(look, { intervals: [70] }).toBe(2);
    });
  });
}

for (const deviceScaleFactor of [1, 1.25, 3]) {
  onMachine("vic20", () => {
    test.use({
      deviceScaleFactor,
      viewport: deviceScaleFactor === 3 ? { width: 340, height: 700 } : { width: 1100, height: 800 },
    });

    test(`dragging selects the cells under the mouse, at a pixel ratio of ${deviceScaleFactor}`, async ({
      typein,
      page,
    }) => {
      await typein.enter("FOR I=0 TO 5:POKE 8180+I,I+1:NEXT");
      await expect(typein.paper).toContainText("ABCDEF");
      // The last row's cells, found from the picture alone: 232 by 240 pixels, with the text at 28, 28.
      const { x, y, width, height } = await typein.canvas.boundingBox();
      const edgeOf = (column: number) => [x + ((28 + 8 * column) * width) / 232, y + (208 * height) / 240];
      await page.mouse.move(...edgeOf(17));
      await page.mouse.down();
      await page.mouse.move(...edgeOf(21));
      await page.mouse.up();
      await page.keyboard.press("ControlOrMeta+C");
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("BCDE");
    });
  });
}
