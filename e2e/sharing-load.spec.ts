import { test } from "./support/elsewhere.ts";
import { downloaded } from "./support/sharing.ts";
import { atEachSize } from "./support/sizes.ts";
import { tapeOf } from "./support/tape.ts";
import { expect } from "./support/typein.ts";

const loading = (address: string) => `./?load=${encodeURIComponent(address)}`;

atEachSize(() => {
  test("a listing from another site runs, and that site learns nothing", async ({ typein, page, elsewhere }) => {
    await page.context().addCookies([{ name: "secret", value: "1", url: elsewhere.origin }]);
    await page.goto(loading(elsewhere.serve("/post.html", "<p>My game</p><pre>10 PRINT 6*7\n20 END</pre>")));
    await typein.expectToEndWith("RUN", " 42", "READY.");
    const told = elsewhere.requests.map(({ headers }) => [headers.cookie, headers.referer]);
    expect(told).toEqual([[undefined, undefined]]);
  });
});

test("a tape offers its programs, unless the address names one", async ({ typein, page, elsewhere }) => {
  const address = loading(elsewhere.serve("/games.t64", tapeOf("FIRST", "../A/B")));
  await page.goto(address);
  await typein.choose("FIRST");
  await typein.expectToEndWith("RUN", "FIRST", "READY.");
  await page.goto(`${address}&program=../a/b`);
  await typein.expectToEndWith("RUN", "../A/B", "READY.");
  const saved = await downloaded(page, () => typein.press("Save").then(() => typein.choose(".prg")));
  expect(saved.name).toBe("_._a_b.prg");
});

test("it has a disk of its own, where it finds its saved game again", async ({ typein, page, elsewhere }) => {
  const game = [
    '10 OPEN 15,8,15:OPEN 1,8,2,"GAME,S,R":INPUT#15,E:IF E=0 THEN INPUT#1,R$',
    '20 CLOSE 1:PRINT "ROOM<";R$;">":INPUT R$',
    '30 OPEN 1,8,2,"@0:GAME,S,W":PRINT#1,R$:CLOSE 1:PRINT "SAVED";6*7',
  ];
  const address = loading(elsewhere.serve("/caves.bas", game.join("\n")));
  await page.goto(address);
  await expect(typein.lamp).toHaveText("Asking");
  await typein.enter("CAVE");
  await expect(typein.log).toContainText("SAVED 42");
  await typein.press("Your files");
  await expect(page.getByRole("dialog")).toContainText("Saved by linked programs (1)");
  await page.goto(`${address}&seed=2`);
  await expect(typein.log).toContainText("ROOM<CAVE>");
});

test("each failure has its own message", async ({ typein, page, elsewhere }) => {
  typein.tolerate(/404|CORS|ERR_FAILED/);
  for (const [address, message] of [
    [`${elsewhere.origin}/%3Cb%3E%1B.bas`, /^<b>\.bas was not loaded\. .* has no such file \(404\)/],
    [elsewhere.serve("/private.bas", "10 END", {}), /does not let other sites read its files \(CORS\)/],
    ["javascript:alert(1)", /not at an http/],
  ] as const) {
    await page.goto(loading(address));
    await expect(typein.notice).toHaveText(message);
  }
});
