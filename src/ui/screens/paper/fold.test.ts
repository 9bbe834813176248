import { expect, test } from "vitest";
import { fold, placeOf } from "./fold.ts";

test.each([
  ["", [""]],
  ["JUST FITS", ["JUST FITS"]],
  ["HOW MANY ACRES?", ["HOW MANY ", "ACRES?"]],
  ["TWO WORDS FIT", ["TWO WORDS", " FIT"]],
  ["********************", ["*********", "*********", "**"]],
])("%j folds at 9 columns", (line, rows) => {
  expect(fold(line, 9)).toEqual(rows);
});

test.each([
  [0, 0, 0],
  [8, 0, 8],
  [9, 1, 0],
  [15, 1, 6],
])("column %i is in row %i at %i", (column, row, folded) => {
  expect(placeOf(column, ["HOW MANY ", "ACRES?"])).toEqual({ row, column: folded });
});
