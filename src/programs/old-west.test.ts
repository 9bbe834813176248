import fc from "fast-check";
import { expect, test } from "vitest";
import listing from "../../public/programs/old-west.bas?raw";
import { play, Session, startProgram } from "../session/index.ts";
import { open } from "../testing/files.ts";
import { OLD_WEST_WALKTHROUGH } from "../testing/old-west.ts";

const program = open(listing);
const COMMANDS = OLD_WEST_WALKTHROUGH.map(([command]) => command);
const upTo = (command: string) => COMMANDS.slice(0, COMMANDS.indexOf(command));

/** What was printed after each command, as one line. */
function replies(commands: readonly string[]) {
  const session = new Session(program.machine, { seed: 1 });
  expect(startProgram(session, program.kind === "listing" ? program.lines : program)).toEqual([]);
  const printed = [""];
  const read = (text: string) => printed.push(printed.pop() + text);
  const end = play(session, { read, answer: () => commands[printed.push("") - 2] }, 500_000_000);
  return { end, texts: printed.slice(1, commands.length + 1).map((text) => text.replace(/\s+/g, " ")) };
}

test("it is a clean C64 listing, whose lines all fit the screen editor", () => {
  expect(program).toMatchObject({ machine: { name: "c64" }, kind: "listing", notes: [] });
  expect(program.lines.filter(({ keys }) => keys.length >= 80)).toEqual([]);
});

test("the walkthrough wins the reward", () => {
  const { end, texts } = replies([...COMMANDS, "N"]);
  expect(texts.slice(0, -1)).toEqual(OLD_WEST_WALKTHROUGH.map(([, reply]) => expect.stringContaining(reply)));
  expect(end).toBe("ready");
});

test.each([
  ["the cell is locked", ["E", "E"], "LOCKED"],
  ["the desk needs a pin", ["E", "UNLOCK DESK"], "THIN AND BENDY"],
  ["a waking Bart shoots", ["N", "W", "GO ROOM", "GET BART"], "BOOT HILL"],
  ["an arrest needs the star", ["N", "W", "GET BOTTLE", "GO ROOM", "GIVE BART WHISKY", "GET BART"], "KIDNAPPING"],
  ["bars need mortar", [...upTo("PUT BARS").filter((each) => each !== "MIX CEMENT"), "FIX WINDOW"], "FALL OUT"],
  ["an open window loses Bart", COMMANDS.filter((each) => each !== "PUT BARS"), "DIVES THROUGH"],
  ["hints follow the game", [...upTo("UNLOCK DESK"), "HELP"], "THE CELL KEY IS IN THE DESK"],
  ["the inventory is a sentence", [...upTo("GO EAST"), "I"], "YOU HAVE A TIN STAR AND A BUCKET OF WATER."],
])("%s", (_, commands, reply) => expect(replies(commands).texts.at(-1)).toContain(reply));

test("no command breaks it, at any stage", () => {
  const words = (lines: RegExp) => listing.match(lines).flatMap((line) => line.match(/[A-Z]+(?=,)/g));
  const command = fc.tuple(
    fc.constantFrom(...words(/^94[1-9]0.*/gm), "SING"),
    fc.constantFrom(...words(/^95[1-9]0.*/gm), "", "MOON"),
  );
  const commands = fc.array(
    command.map((pair) => pair.join(" ")),
    { minLength: 40, maxLength: 40 },
  );
  const property = fc.property(fc.nat(COMMANDS.length - 1), commands, (stage, tried) => {
    expect(["input", "ready"]).toContain(replies([...COMMANDS.slice(0, stage), ...tried]).end);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});
