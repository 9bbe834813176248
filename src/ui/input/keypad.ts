/** The on-screen keyboard: letters, the machine's own pages of keys, and arrows that are also the joystick. */
import type { Key, Keycap, KeyLayout } from "../../session/index.ts";
import { element } from "../dom.ts";
import type { Keyboard } from "./keyboard.ts";
import "./keypad.css";

const LETTER_ROWS = ["1234567890", "qwertyuiop", 'asdfghjkl"', "zxcvbnm,.?"];
const SIGNS = "!#$%&'()*+-/:;<=>@^";
/** The host's key, and how it is marked. */
const BESIDE = [
  { key: "Backspace", name: "Delete", legend: "Del" },
  { key: "ArrowUp", name: "Up", legend: "" },
  { key: "Enter", name: "Return", legend: "Ret" },
  { key: "ArrowLeft", name: "Left", legend: "" },
  { key: "ArrowDown", name: "Down", legend: "" },
  { key: "ArrowRight", name: "Right", legend: "" },
];

const hex = (colour: number) => `#${colour.toString(16).padStart(6, "0")}`;

/** A glyph as a picture: eight rows of eight bits. */
function drawn(shape: readonly number[]): HTMLCanvasElement {
  const canvas = element("canvas", { width: shape.length, height: shape.length });
  const pen = canvas.getContext("2d");
  for (const [y, bits] of shape.entries()) {
    for (let x = 0; x < shape.length; x++) if ((bits << x) & 0x80) pen?.fillRect(x, y, 1, 1);
  }
  return canvas;
}

function joystickSwitch(keyboard: Keyboard): HTMLButtonElement {
  const title = "The arrows and Space work only the joystick";
  const button = element("button", { type: "button", className: "keypad-joystick", title }, "Joystick");
  button.ariaPressed = `${keyboard.joystickOnly}`;
  button.addEventListener("click", () => {
    keyboard.joystickOnly = !keyboard.joystickOnly;
    button.ariaPressed = `${keyboard.joystickOnly}`;
  });
  return button;
}

export function fillKeypad(root: HTMLElement, keyboard: Keyboard): void {
  const layout: KeyLayout = keyboard.layout ?? { named: {}, pages: [] };

  function cap(key: Key | string, name: string, face: Node | string = name): HTMLButtonElement {
    const button = element("button", { type: "button", className: "cap", ariaLabel: name, title: name }, face);
    const finger = `cap ${name}`;
    button.addEventListener("pointerdown", (event) => {
      event.preventDefault(); // the screen keeps the focus
      keyboard.strike(finger, key);
    });
    for (const lift of ["pointerup", "pointerleave", "pointercancel"]) {
      button.addEventListener(lift, () => keyboard.hands.release(finger));
    }
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    button.addEventListener("click", ({ detail }) => {
      // Only a keyboard or a screen reader clicks with no pointer going down.
      if (detail === 0) keyboard.tap(key);
    });
    return button;
  }

  function machineCap(keycap: Keycap): HTMLButtonElement {
    const { name, shape, colour } = keycap;
    const swatch = colour === undefined ? undefined : element("i");
    swatch?.style.setProperty("background", hex(colour ?? 0));
    const button = cap(keycap, name, shape ? drawn(shape) : swatch);
    button.classList.toggle("wide", !shape && !swatch && name.length > 2);
    return button;
  }

  const characterCaps = (characters: string) => [...characters].map((each) => cap(each, each.toUpperCase()));
  const pages = [
    { title: "ABC", caps: characterCaps(LETTER_ROWS.join("")) },
    { title: "Signs", caps: characterCaps(SIGNS) },
    ...layout.pages.map(({ title, caps }) => ({ title, caps: caps.map(machineCap) })),
  ];

  const page = element("div", { className: "keypad-page" });
  const tabs = pages.map(({ title }, index) =>
    element("button", { type: "button", onclick: () => turnTo(index) }, title),
  );
  function turnTo(index: number): void {
    const caps = pages[index]?.caps ?? [];
    for (const [each, tab] of tabs.entries()) tab.ariaPressed = `${each === index}`;
    page.classList.toggle("dense", caps.length > LETTER_ROWS.join("").length);
    page.replaceChildren(...caps);
  }
  turnTo(0);

  const space = layout.hasJoystick ? "Space · Fire" : "Space";
  const hasArrows = "ArrowUp" in layout.named;
  const beside = BESIDE.filter(({ legend }) => legend || hasArrows).map(({ key, name, legend }) =>
    cap(key, name, legend),
  );
  const cluster = element("div", { className: hasArrows ? "keypad-arrows" : "keypad-bar" }, ...beside, cap(" ", space));
  const tabRow = element("div", { className: "keypad-tabs" }, ...tabs);
  if (layout.hasJoystick) tabRow.append(joystickSwitch(keyboard));
  tabRow.addEventListener("pointerdown", (event) => event.preventDefault());
  root.replaceChildren(tabRow, page, cluster);
}
