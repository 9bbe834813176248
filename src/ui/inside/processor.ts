import type { Interest, ProcessorView, Sight } from "../../worker/index.ts";
import { element } from "../dom.ts";
import { button } from "../pane/controls.ts";
import { redraw, setText } from "./redraw.ts";
import type { View } from "./view.ts";

const BYTES_A_ROW = 8;
/** From bit 7 down. The chip does not keep the two that are left out. */
const FLAGS = "NV  DIZC";
const UNKNOWN_PLACE = "That is neither a label nor an address from 0 to FFFF.";

const hex = (value: number, digits: number): string => value.toString(16).toUpperCase().padStart(digits, "0");
const inHex = (bytes: readonly number[]): string => bytes.map((byte) => hex(byte, 2)).join(" ");
const asAscii = (byte: number): string => (byte >= 32 && byte < 127 ? String.fromCharCode(byte) : "·");
const faint = (text: string): HTMLElement => element("span", { className: "faint" }, text);

const placeField = (ariaLabel: string): HTMLInputElement =>
  element("input", { ariaLabel, placeholder: "Label or hex", spellcheck: false, autocapitalize: "none" });

function registersOf({ registers: { pc, p, ...bytes }, cycles }: ProcessorView): HTMLElement[] {
  const flags = [...FLAGS].map((flag, index) => (flag === " " ? "" : p & (0x80 >> index) ? flag : "·")).join("");
  const pairs = [
    ["PC", hex(pc, 4)],
    ...Object.entries(bytes).map(([name, value]) => [name.toUpperCase(), hex(value, 2)]),
    ["Flags", flags],
    ["Cycle", cycles.toLocaleString("en")],
  ];
  return pairs.map(([name = "", value = ""]) => element("div", {}, element("dt", {}, name), element("dd", {}, value)));
}

function codeOf({ code, registers }: ProcessorView): HTMLElement[] {
  return (
    code?.flatMap(({ address, label, bytes, text }) => {
      const className = address === registers.pc ? "next" : "";
      const row = element("div", { className }, faint(`${hex(address, 4)} ${inHex(bytes).padEnd(9)}`), text);
      return label ? [element("div", { className: "label" }, `${label}:`), row] : row;
    }) ?? [element("p", {}, UNKNOWN_PLACE)]
  );
}

function dumpOf({ memory }: ProcessorView): HTMLElement[] {
  if (!memory) return [element("p", {}, UNKNOWN_PLACE)];
  return Array.from({ length: memory.bytes.length / BYTES_A_ROW }, (_, row) => {
    const bytes = memory.bytes.slice(row * BYTES_A_ROW, (row + 1) * BYTES_A_ROW);
    const address = hex((memory.address + row * BYTES_A_ROW) & 0xffff, 4);
    return element("div", {}, faint(`${address} `), inHex(bytes), faint(` ${bytes.map(asAscii).join("")}`));
  });
}

/** The 6502: its registers, its code with the ROM's labels, and either map of memory. */
export class Processor implements View {
  readonly title = "6502";
  readonly root = element("div", { className: "processor" });
  readonly #registers = element("dl", { className: "registers" });
  readonly #whereabouts = element("p");
  readonly #step: HTMLButtonElement;
  readonly #code = element("div", { className: "dump code" });
  readonly #memory = element("div", { className: "dump bytes" });
  readonly #codePlace = placeField("Where to disassemble");
  readonly #memoryPlace = placeField("Where to show memory");
  readonly #map = element(
    "select",
    { ariaLabel: "Memory map" },
    element("option", { value: "machine" }, "Machine map"),
    element("option", { value: "system" }, "System map"),
  );

  constructor(stepInstruction: () => void) {
    this.#step = button("One instruction", stepInstruction, "Run one instruction of a paused program");
    const column = (heading: Node[], body: Node) =>
      element("div", {}, element("div", { className: "row" }, ...heading), body);
    this.root.append(
      this.#registers,
      this.#whereabouts,
      column([this.#step, this.#codePlace], this.#code),
      column([this.#map, this.#memoryPlace], this.#memory),
    );
  }

  get interest(): Interest {
    const map = this.#map.value === "system" ? "system" : "machine";
    return { processor: { code: this.#codePlace.value, memory: this.#memoryPlace.value, map } };
  }

  show({ processor, halt }: Sight): void {
    if (!processor) return;
    const { registers, cycles, code, memory, whereabouts } = processor;
    this.#step.ariaDisabled = `${!halt}`;
    setText(this.#whereabouts, `In ${whereabouts}`);
    redraw(this.#registers, [registers, cycles], () => registersOf(processor));
    redraw(this.#code, [code, registers.pc], () => codeOf(processor));
    redraw(this.#memory, memory, () => dumpOf(processor));
  }
}
