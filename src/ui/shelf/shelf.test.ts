import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { expect, test } from "vitest";
import { PROGRAMS } from "../../programs/index.ts";
import { BOOK } from "./book.ts";
import { search } from "./search.ts";

const namesIn = (folder: string) => readdirSync(folder).map((file) => parse(file).name);
const titlesFor = (query: string) => search(BOOK, query).map(({ title }) => title);

test("every program has a card, and every card a picture", () => {
  const names = PROGRAMS.map(({ name }) => name);
  expect(namesIn("public/programs").sort()).toEqual(names.sort());
  expect(namesIn("src/ui/shelf/pictures").sort()).toEqual([...names, "watch"].sort());
});

test("the book has all of its 96 chapters in order, and no title or file twice", () => {
  const chapters = BOOK.map(({ url }) => Number(/\/[\da-f]{40}\/(\d\d)_[\w-]+\/[\w-]+\.bas$/.exec(url)?.[1]));
  expect([...new Set(chapters)]).toEqual(Array.from({ length: 96 }, (_, index) => index + 1));
  expect(new Set(BOOK.flatMap(({ title, url }) => [title, url])).size).toBe(2 * BOOK.length);
});

test.each([
  ["tictactoe", ["3-D Tic-Tac-Toe", "Tic-Tac-Toe 1", "Tic-Tac-Toe 2"]],
  [" STAR-trek ", ["Super Star Trek", "Super Star Trek: instructions"]],
  ["hamurabi", ["Hammurabi"]],
  ["moon fuel", ["Lunar"]],
  ["dice", ["Dice", "Math Dice", "Bug", "Craps"]],
  ["(zork", []],
])("a search for %j", (query, titles) => {
  expect(titlesFor(query)).toEqual(titles);
});

test("an empty search leaves the book as it is", () => {
  expect(search(BOOK, " ")).toEqual(BOOK);
});
