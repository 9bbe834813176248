/** xterm.js as every screen uses it: a grid of selectable text that takes keys and leaves the browser its own. */
import { type ITerminalInitOnlyOptions, type ITerminalOptions, Terminal } from "@xterm/xterm";
import "@xterm/xterm/css/xterm.css";
import { isTouchScreen } from "../dom.ts";
import { watchTyping } from "../input/typing.ts";

/** xterm.js measures its cells once, so the font must be there first. Without it, the fallback will do. */
export async function loadTypeface(): Promise<string> {
  const fontFamily = getComputedStyle(document.documentElement).getPropertyValue("--mono");
  await document.fonts.load(`500 1em ${fontFamily}`).catch(() => {});
  return fontFamily;
}

export function openTerminal(
  parent: HTMLElement,
  options: ITerminalOptions & ITerminalInitOnlyOptions,
  typed: (text: string) => void,
): Terminal {
  Terminal.strings.promptLabel = "Keyboard of the machine";
  const terminal = new Terminal({ ...options, altClickMovesCursor: false });
  terminal.open(parent);
  // xterm.js reads keys as a Unix terminal would, and loses or doubles some dead keys and compositions.
  terminal.attachCustomKeyEventHandler(({ key, shiftKey }) => shiftKey && key.startsWith("Page"));
  if (terminal.textarea) {
    // On a touch screen the soft keyboard belongs to the console's line field.
    if (isTouchScreen()) terminal.textarea.inputMode = "none";
    watchTyping(terminal.textarea, (text) => {
      terminal.clearSelection();
      terminal.scrollToBottom();
      typed(text);
    });
  }
  terminal.onSelectionChange(() => parent.setAttribute("data-selected", `${terminal.hasSelection()}`));
  // Once its text is copied, a selection should not stand between Ctrl-C and Break.
  parent.addEventListener("copy", () => terminal.clearSelection());
  scrollByTouch(terminal, parent);
  return terminal;
}

/** xterm.js 6.0 scrolls by wheel and by its bar, but not by finger. */
function scrollByTouch(terminal: Terminal, surface: HTMLElement): void {
  let start = { y: 0, line: 0 };
  surface.addEventListener("pointerdown", ({ clientY }) => {
    start = { y: clientY, line: terminal.buffer.active.viewportY };
  });
  surface.addEventListener("pointermove", ({ pointerType, clientY }) => {
    if (pointerType !== "touch") return;
    terminal.scrollToLine(Math.max(0, start.line + Math.round((start.y - clientY) / cellSize(terminal).height)));
  });
}

/** xterm.js would wrap its text anew, which can leave it short of rows. So at a new width it starts empty. */
export function resize(terminal: Terminal, columns: number, rows: number): void {
  if (columns !== terminal.cols) terminal.clear();
  terminal.resize(columns, rows);
}

/** In CSS pixels, as xterm.js has rounded it. */
export function cellSize({ element, cols, rows }: Terminal): { width: number; height: number } {
  const grid = element?.querySelector(".xterm-screen")?.getBoundingClientRect();
  return { width: (grid?.width ?? 0) / cols, height: (grid?.height ?? 0) / rows };
}
