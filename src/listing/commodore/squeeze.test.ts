import { expect, test } from "vitest";
import { listed, open, prgOf } from "../../testing/files.ts";
import { squeeze } from "../index.ts";

function squeezed(listing: string): string | undefined {
  const program = open(listing, { machine: "c64" });
  const smaller = squeeze(program);
  return smaller && listed({ ...program, ...smaller }).join("\n");
}

test.each([
  ["spaces and remarks go", "1 rem title\n2 for i = 1 to 9 : next : rem wait", "2 fori=1to9:next"],
  ["strings stay", '1 print "a : rem b" ; "c d', '1 print"a : rem b";"c d'],
  ["data stays", '1 data a b , "c : rem" :rem x\n2 data rem', '1 data a b , "c : rem"{$20}\n2 data rem'],
  [
    "a line that is jumped to stays",
    "1 rem a\n2 rem b\n3 rem c\n4 on x gosub 9, 2:go to 3",
    "2 rem\n3 rem\n4 onxgosub9,2:go to3",
  ],
  ["so does line 0, for a bare GOTO", "0 rem a\n1 goto", "0 rem\n1 goto"],
  ["THEN keeps a statement", "1 if a then rem no\n2 if a then : rem no", "1 ifathenrem\n2 ifathen:rem"],
  ["no keyword forms", "1 if t and f or u then x = s : print x", "1 ift andf oruthenx=s:printx"],
])("%s", (_, listing, expected) => expect(squeezed(listing)).toBe(expected));

test("it says how much was saved, or that nothing was", () => {
  expect(squeeze(open("1 REM AB\n2 A = 1", { machine: "vic20" }))?.saved).toBe(11);
  expect(squeezed("1 A=1")).toBeUndefined();
});

test("a program that holds machine code must not move", () => {
  expect(squeeze(open(Uint8Array.from([...prgOf("1 SYS 2070: REM GO"), 169, 1, 96])))).toBeUndefined();
  expect(squeezed("1 rem{$a9}{$01}{$60}\n2 sys 2054")).toBeUndefined();
});
