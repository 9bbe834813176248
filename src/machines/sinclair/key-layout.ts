import { shapesOf } from "../font.ts";
import type { Key, Keycap, KeyLayout } from "../key-layout.ts";
import type { CharacterSet } from "../machine.ts";
import { EDITING } from "./characters.ts";

/** `blocks` are the machine's graphics characters. */
export function keyLayout({ keyFor }: CharacterSet, blocks: string): KeyLayout {
  const codeOf = (character: string): number => keyFor(character) ?? 0;
  /** The arrows are marked on the keys 5 to 8, and those are what games look for. */
  const arrow = (editing: string, digit: string): Key => ({ code: codeOf(editing), held: codeOf(digit) });
  const blockCap = (name: string): Keycap => ({ name, code: codeOf(name), shape: [...shapesOf(name)] });
  const edit = { name: "Edit", code: codeOf(EDITING.edit) };
  return {
    named: {
      ArrowLeft: arrow(EDITING.left, "5"),
      ArrowDown: arrow(EDITING.down, "6"),
      ArrowUp: arrow(EDITING.up, "7"),
      ArrowRight: arrow(EDITING.right, "8"),
      Delete: { code: codeOf(EDITING.delete) },
      F2: edit,
    },
    pages: [
      { title: "Graphics", caps: Array.from(blocks.replace(" ", ""), blockCap) },
      { title: "More", caps: [edit, { name: "£", code: codeOf("£") }] },
    ],
  };
}
