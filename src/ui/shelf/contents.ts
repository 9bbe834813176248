/** The second shelf: the contents of Ahl's book, with a filter. */
import "./contents.css";
import type { Program } from "../../programs/index.ts";
import { element } from "../dom.ts";
import { count } from "../wording.ts";
import { BOOK, SOURCE } from "./book.ts";
import { search } from "./search.ts";

export function contents(play: (program: Program) => void): HTMLElement {
  const list = element("ul", { className: "titles" });
  const tally = element("p", { role: "status" });
  const filter = element("input", {
    role: "searchbox",
    ariaLabel: "Find a listing",
    placeholder: "A title, or a word like moon",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
    enterKeyHint: "search",
    oninput: refresh,
  });
  const form = element("form", { role: "search" }, filter, tally);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelector("button")?.focus();
  });

  function entry(program: Program): HTMLElement {
    const caption = [element("strong", {}, program.title), " ", element("em", {}, program.about)];
    return element("li", {}, element("button", { type: "button", onclick: () => play(program) }, ...caption));
  }

  function refresh(): void {
    const found = search(BOOK, filter.value);
    list.replaceChildren(...found.map(entry));
    tally.textContent = found.length > 0 ? count(found.length, "listing") : "Nothing matches";
  }

  refresh();
  return element("div", { className: "book" }, preface(), form, list);
}

function preface(): HTMLElement {
  return element(
    "p",
    {},
    "The listings of ",
    element("cite", {}, "BASIC Computer Games"),
    " (1978), edited by David H. Ahl. The one that you pick is fetched from ",
    element("a", { href: SOURCE.url, target: "_blank", rel: "noreferrer" }, SOURCE.name),
    " on GitHub, and runs on the teletype.",
  );
}
