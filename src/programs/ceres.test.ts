import { describe, expect, test } from "vitest";
import listing from "../../public/programs/ceres.bas?raw";
import { play, Session, startProgram } from "../session/index.ts";
import { open } from "../testing/files.ts";

/** What the screen says while the game asks, and how much it will take. */
function booksOn(screen: string) {
  const figure = (label: string) => Number(new RegExp(`${label} +\\$?(\\d+)`).exec(screen)?.[1]);
  const [year, crew, mood, cash] = ["YEAR", "CREW", "MOOD +█*", "CASH"].map(figure);
  return { year, crew, mood, cash, mines: figure("\nMINES"), most: figure("\n0 TO") };
}

type Books = ReturnType<typeof booksOn>;
type Policy = Record<"TONS OF ORE" | "SELL HOW MANY MINES" | "FOOD" | "BUY", (books: Books) => number | string>;

const PRUDENT: Policy = {
  "TONS OF ORE": ({ most }) => most,
  "SELL HOW MANY MINES": ({ mines, crew }) => Math.max(0, mines - Math.floor(crew / 10)),
  FOOD: ({ crew, most }) => Math.min(most, crew * 80),
  BUY: () => 0,
};

function govern(machine: string, policy: Policy, seed = 3) {
  const program = open(listing, { machine });
  const session = new Session(program.machine, { seed });
  expect([program.notes, startProgram(session, program.kind === "listing" ? program.lines : program)]).toEqual([
    [],
    [],
  ]);
  const screen = () => session.screen?.text().join("\n") ?? "";
  const seen: string[] = [];
  function answer(): string | undefined {
    if (seen.push(screen()) > 50) return undefined;
    const [, decide] = Object.entries(policy).find(([question]) => screen().split("\n")[18]?.includes(question)) ?? [];
    return decide ? String(decide(booksOn(screen()))) : "";
  }
  const end = play(session, { read() {}, answer }, 500_000_000);
  return { end, seen, ending: screen() };
}

describe.each(["zx81", "spectrum"])("on the %s", (machine) => {
  test("a prudent governor lasts ten years", () => {
    const { end, seen, ending } = govern(machine, PRUDENT);
    expect([end, seen.length, booksOn(seen.at(-1) ?? "").year]).toEqual(["ready", 41, 10]);
    expect(ending).toMatch(/TEN YEARS DONE.*WORTH \$\d+\./s);
  });

  test("three hungry years bring a mutiny", () => {
    const { seen, ending } = govern(machine, {
      ...PRUDENT,
      FOOD: () => 0,
      "SELL HOW MANY MINES": ({ most }) => most - 1,
    });
    expect([1, 5, 9].map((at) => booksOn(seen[at] ?? "").mood)).toEqual([10, 8, 6]);
    expect(ending).toContain("MUTINY");
  });

  test("too many mines wear the crew out", () => {
    expect(govern(machine, { ...PRUDENT, FOOD: () => 0, BUY: ({ most }) => most }).ending).toContain("TOO MANY MINES");
  });

  test.each(["ALL", "", "1.5", "-1", "2+", "9".repeat(60)])("the answer %j is asked for again", (answer) => {
    const { end, seen } = govern(machine, { ...PRUDENT, "TONS OF ORE": () => answer });
    expect([end, seen.at(-1)]).toEqual(["input", expect.stringContaining("IN RANGE")]);
  });

  test("ore that is not there cannot be sold", () => {
    const { end, seen } = govern(machine, { ...PRUDENT, "TONS OF ORE": ({ most }) => most + 1 });
    expect([end, seen.at(-1)]).toEqual(["input", expect.stringContaining("IN RANGE")]);
  });
});
