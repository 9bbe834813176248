import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { emptyTally, playGame, totals } from "../../autoplay/index.ts";
import { switchOn } from "../../library/index.ts";
import { builtCommand } from "../../testing/command.ts";
import { histogram } from "./display.ts";

const { save, typein } = builtCommand();
const HAMURABI = readFileSync("public/programs/hamurabi.bas", "utf8");
save("hamurabi.bas", HAMURABI);

const autoplay = (args: string) => typein(["autoplay", ...args.split(" ")]);

test.each([1, 3])("on %i threads, each seed from the first is played once", (threads) => {
  const computer = switchOn();
  computer.load(HAMURABI);
  const endings = emptyTally();
  for (let seed = 500; seed < 590; seed++) endings[playGame(computer, "steward", seed)]++;

  const { status, stdout, stderr } = autoplay(`hamurabi.bas --games 90 --seed 500 --json --threads ${threads}`);
  expect([status, stderr]).toEqual([0, ""]);
  expect(JSON.parse(stdout)).toEqual({ ...totals(endings), endings, strategy: "steward", seed: 500 });
});

test("it takes a machine and a strategy, and seeds that pass the largest", () => {
  save("apple.bas", readFileSync("public/programs/hamurabi-apple1.bas"));
  const { stdout } = autoplay("apple.bas --machine apple1 --strategy article --games 3 --seed 4294967295");
  expect(stdout).toMatch(/^Won \d of 3 .*as article, from seed 4294967295\n {2}best /);
});

test("the histogram shows even one game, and rounds nothing up to all", () => {
  const endings = { impeached: 1, hated: 0, fair: 24_999, best: 75_000 };
  expect(histogram({ ...totals(endings), endings, strategy: "steward", seed: 1 }).split("\n")).toEqual([
    "Won 99,999 of 100,000 (99.99%), as steward, from seed 1",
    `  best       75,000  75.00% ${"#".repeat(30)}`,
    `  fair       24,999  24.99% ${"#".repeat(10)}`,
    "  hated           0   0.00%",
    "  impeached       1   0.00% #",
    "",
  ]);
});

save("other.bas", '10 INPUT "NAME";N$');
save("empty.bas", "");
// Only seed 1 gets a game, so it is a thread that finds this one out.
save("fickle.bas", `${HAMURABI}80 IF INT(RND(1)*1000)<>${firstOfAThousand()} THEN END`);

function firstOfAThousand(): string {
  const computer = switchOn({ seed: 1 });
  computer.load("10 PRINT INT(RND(1)*1000)");
  return computer.run().printed.trim();
}

test.each([
  [
    "other.bas",
    'cannot autoplay other.bas. It is no Hamurabi that the autoplayer knows: it asks something else, after "NAME?".',
  ],
  ["fickle.bas --seed 1", "it ends with no verdict"],
  ["empty.bas", "cannot autoplay empty.bas. It is empty."],
  ["missing.bas", "cannot read missing.bas"],
  ["hamurabi.bas --games 0", "--games takes a whole number from 1 to"],
  ["hamurabi.bas --strategy luck", 'there is no strategy "luck". There are: steward, article.'],
  ["hamurabi.bas --report r.json", "--report is for run, not autoplay"],
])("autoplay %s exits with 2", (args, message) => {
  expect(autoplay(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
