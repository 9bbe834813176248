/** xterm.js as every screen uses it: a grid of selectable text that takes keys and leaves the browser its own. */
import { type ITerminalInitOnlyOptions, type ITerminalOptions, Terminal } from "@xterm/xterm";
import "@xterm/xterm/css/xterm.css";

const ESCAPE = "\x1b";
const DELETE = "\x7f";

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
  terminal.attachCustomKeyEventHandler((event) => !belongsToBrowser(event));
  terminal.onData((data) => {
    // Arrows and the like arrive as escape sequences, and only `Keyboard` knows what they mean.
    if (!data.startsWith(ESCAPE)) typed(data.replaceAll("\r", "\n").replaceAll(DELETE, "\b"));
  });
  terminal.onSelectionChange(() => parent.setAttribute("data-selected", `${terminal.hasSelection()}`));
  // Once its text is copied, a selection should not stand between Ctrl-C and Break.
  parent.addEventListener("copy", () => terminal.clearSelection());
  // On a touch screen the soft keyboard belongs to the console's line field.
  if (terminal.textarea && matchMedia("(pointer: coarse)").matches) terminal.textarea.inputMode = "none";
  scrollByTouch(terminal, parent);
  return terminal;
}

/** Tab must move the focus, and Ctrl-V paste. Ctrl with Alt is AltGr, which types a character. */
function belongsToBrowser({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return key === "Tab" || /^F\d+$/.test(key) || metaKey || (ctrlKey && !altKey);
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

/** In CSS pixels, as xterm.js has rounded it. */
export function cellSize({ element, cols, rows }: Terminal): { width: number; height: number } {
  const grid = element?.querySelector(".xterm-screen")?.getBoundingClientRect();
  return { width: (grid?.width ?? 0) / cols, height: (grid?.height ?? 0) / rows };
}
