import { expect, test } from "vitest";
import { crossReference } from "./cross-reference.ts";

test("names that the machine takes for one are one, and an array is apart from its namesake", () => {
  const found = crossReference(["10 DIM SP(3):INPUT SPEED", "", "20 SP(SPACE)=1:DEF FNA(X)=X"], "c64");
  expect([...found.keys()]).toEqual(["SP(", "SP"]);
  expect(found.get("SP")).toEqual({
    names: ["SPEED", "SPACE"],
    dimensions: [],
    sets: [{ line: 10, fileLine: 1, column: 20, endColumn: 25 }],
    reads: [{ line: 20, fileLine: 3, column: 7, endColumn: 12 }],
  });
  expect(found.get("SP(")).toMatchObject({ dimensions: [{ line: 10 }], sets: [{ line: 20 }], reads: [] });
});
