import fc from "fast-check";
import { expect, test } from "vitest";
import { withDisk } from "../../src/testing/disks.ts";
import { MICROSOFT } from "../../src/testing/microsoft.ts";

/** Each tree carries its text, the value that it must have, and how tightly its outermost operator binds. */
const leaf = (text, value) => ({ text, value, binding: 9 });
const bracketed = (tree, binding) => (tree.binding >= binding ? tree.text : `(${tree.text})`);
const truth = (holds) => (holds ? -1 : 0);

const SET_UP = 'A=7:B=-3:H=.5:C%=200:DIM V(2):V(1)=11:S$="AB":DEF FND(X)=X-B';
const leaves = fc.constantFrom(
  ...[0, 1, 2, 300, 0.25].map((value) => leaf(String(value), value)),
  leaf("A", 7),
  leaf("B", -3),
  leaf("H", 0.5),
  leaf("C%", 200),
  leaf("U", 0),
  leaf("V(1)", 11),
  leaf("LEN(S$)", 2),
  leaf('(S$<"B")', -1),
  leaf("FND(1)", 4),
);

const OPERATORS = [
  ["OR", 1, (a, b) => Math.floor(a) | Math.floor(b)],
  ["AND", 2, (a, b) => Math.floor(a) & Math.floor(b)],
  ["<", 4, (a, b) => truth(a < b)],
  [">=", 4, (a, b) => truth(a >= b)],
  ["=", 4, (a, b) => truth(a === b)],
  ["<>", 4, (a, b) => truth(a !== b)],
  [">", 4, (a, b) => truth(a > b)],
  ["+", 5, (a, b) => a + b],
  ["-", 5, (a, b) => a - b],
  ["*", 6, (a, b) => a * b],
  ["/", 6, (a, b) => a / b],
];

/** Values that both kinds of arithmetic hold exactly, and that AND and OR accept. */
const isTame = ({ value }) => Math.abs(value) < 32000 && Number.isInteger(value * 16);

const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof({ maxDepth: 4 }, leaves, tie("binary"), tie("binary"), tie("binary"), tie("unary")),
  binary: fc
    .tuple(tie("tree"), fc.constantFrom(...OPERATORS), tie("tree"))
    .map(([first, [sign, binding, apply], second]) => ({
      text: `${bracketed(first, binding)} ${sign} ${bracketed(second, binding + 1)}`,
      value: apply(first.value, second.value),
      binding,
    }))
    .filter(isTame),
  unary: fc
    .tuple(tie("tree"), fc.nat(2))
    .map(([inner, which]) =>
      [
        { text: `-${bracketed(inner, 7)}`, value: -inner.value, binding: 7 },
        { text: `NOT ${bracketed(inner, 4)}`, value: ~Math.floor(inner.value), binding: 3 },
        leaf(`INT(${inner.text})`, Math.floor(inner.value)),
      ].at(which),
    ),
}));

test.each(MICROSOFT)("on the $title, any mix of operators has its value, as a number and as a condition", (machine) => {
  const enter = withDisk(machine);
  fc.assert(
    fc.property(tree, ({ text, value }) => {
      fc.pre(text.length < 230);
      const printed = enter(`1 ${SET_UP}`, `2 PRINT ${text}`, `3 IF ${text} THEN PRINT 1`, "RUN");
      expect(printed.trim().split(/\s+/).map(Number)).toEqual(value ? [value, 1] : [0]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
