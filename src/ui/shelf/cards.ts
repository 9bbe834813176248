/** The first shelf: a card for each of our programs, and one for the autoplayer. */
import "./cards.css";
import { PROGRAMS, type Program } from "../../programs/index.ts";
import { element } from "../dom.ts";

const PICTURES = import.meta.glob<string>("./pictures/*.svg", { eager: true, import: "default" });

const WATCH = { name: "watch", title: "Watch the computer play", about: "It rules Sumer until you press a key." };

export interface Picks {
  play(program: Program): void;
  watch(): void;
}

export function cards(machines: readonly { name: string; title: string }[], picks: Picks): HTMLElement {
  const games = PROGRAMS.map((program) =>
    card(program, () => picks.play(program), machines.find(({ name }) => name === program.machine)?.title),
  );
  return element("ul", { className: "cards" }, ...games, card(WATCH, picks.watch));
}

function card({ name, title, about }: typeof WATCH, onclick: () => void, machine?: string): HTMLElement {
  const picture = element("img", { src: PICTURES[`./pictures/${name}.svg`], alt: "", draggable: false });
  const caption = [element("strong", {}, title), " ", machine ? element("small", {}, machine) : "", " "];
  const button = element("button", { type: "button", onclick }, picture, ...caption, element("em", {}, about));
  return element("li", {}, button);
}
