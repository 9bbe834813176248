import type { Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { crossReference, type Mention, type References } from "../../listing/check/cross-reference.ts";
import type { Interest, ShownVariable, Sight } from "../../worker/index.ts";
import { element } from "../dom.ts";
import { button } from "../pane/controls.ts";
import { rowsOf, spanOf } from "../pane/places.ts";
import { redraw, setText } from "./redraw.ts";
import type { View } from "./view.ts";

const ROLES = { dimensions: "Sized in", sets: "Set in", reads: "Read in" } as const;

interface Row {
  readonly root: HTMLButtonElement;
  readonly name: HTMLElement;
  readonly value: HTMLElement;
}

function nameOf(identity: string, references: References | undefined, variable: ShownVariable | undefined): string {
  const bounds = variable?.bounds ?? [];
  const brackets = bounds.length > 0 || identity.endsWith("(") ? `(${bounds.join()})` : "";
  return (references?.names.join(" / ") ?? identity.replace("(", "")) + brackets;
}

/** Every variable of the listing or in memory, with its value. The chosen one shows its places and its elements. */
export class Variables implements View {
  readonly title = "Variables";
  readonly #list = element("div", { className: "variables" });
  readonly #places = element("div", { className: "places" });
  readonly #elements = element("dl", { className: "elements" });
  readonly #pages = element("p", { className: "pages" });
  readonly #details = element("div", { className: "details" }, this.#places, this.#elements, this.#pages);
  readonly root = element("div", {}, this.#list, this.#details);
  #rows = new Map<string, Row>();
  #parsed: { doc: Text; machine: string; references: Map<string, References> } | undefined;
  /** `earlier` holds where each page before this one starts. */
  #chosen: { identity: string; from: number; earlier: number[] } | undefined;
  /** The values at the last halt or prompt, by which those that have changed since are known. */
  #rested = { at: "", before: new Map<string, string>(), values: new Map<string, string>() };

  constructor(
    private readonly editor: EditorView,
    private readonly refresh: () => void,
  ) {}

  get interest(): Interest {
    return { variables: { page: this.#chosen } };
  }

  /** The places of the chosen variable, unless the listing has changed since they were found. */
  get chosen(): References | undefined {
    const isFresh = this.#parsed?.doc === this.editor.state.doc;
    return isFresh && this.#chosen ? this.#parsed?.references.get(this.#chosen.identity) : undefined;
  }

  show(sight: Sight): void {
    const references = this.#referencesFor(sight.machine);
    const variables = new Map(sight.variables?.map((each) => [each.identity, each]));
    const identities = [...new Set([...references.keys(), ...variables.keys()])].sort();
    const before = this.#valuesBefore(sight);
    this.#rows = new Map(identities.map((identity) => [identity, this.#rows.get(identity) ?? this.#newRow(identity)]));
    for (const [identity, { root, name, value }] of this.#rows) {
      const variable = variables.get(identity);
      setText(name, nameOf(identity, references.get(identity), variable));
      setText(value, variable?.value ?? "–");
      root.ariaPressed = `${identity === this.#chosen?.identity}`;
      root.classList.toggle("changed", before.size > 0 && before.get(identity) !== variable?.value);
      root.classList.toggle("wide", identity.includes("$") || Boolean(variable?.bounds.length));
    }
    const roots = [...this.#rows.values()].map(({ root }) => root);
    redraw(this.#list, identities, () =>
      roots.length > 0 ? roots : [element("p", {}, "There are no variables yet.")],
    );

    const identity = this.#chosen?.identity ?? "";
    this.#details.hidden = !this.#rows.has(identity);
    this.#showPlaces(references.get(identity));
    this.#showElements(variables.get(identity));
  }

  #referencesFor(machine: string): Map<string, References> {
    const { doc } = this.editor.state;
    if (this.#parsed?.doc !== doc || this.#parsed.machine !== machine) {
      this.#parsed = { doc, machine, references: crossReference(rowsOf(doc), machine) };
    }
    return this.#parsed.references;
  }

  #valuesBefore({ phase, halt, line, counts, variables = [] }: Sight): Map<string, string> {
    const at = `${line} ${counts.get(line ?? -1)} ${phase}`;
    if (phase === "running" && !halt) return this.#rested.values;
    const values = new Map(variables.map(({ identity, value }) => [identity, value]));
    this.#rested = { at, values, before: at === this.#rested.at ? this.#rested.before : this.#rested.values };
    return this.#rested.before;
  }

  #newRow(identity: string): Row {
    const [name, value] = [element("span", { className: "name" }), element("span", { className: "value" })];
    const onclick = () => {
      this.#chosen = identity === this.#chosen?.identity ? undefined : { identity, from: 0, earlier: [] };
      this.refresh();
    };
    return { name, value, root: element("button", { type: "button", onclick }, name, " ", value) };
  }

  #showPlaces(references: References | undefined): void {
    const linkTo = (mention: Mention) =>
      button(`${mention.line}`, () => {
        const { from } = spanOf(this.editor.state.doc, mention);
        this.editor.dispatch({
          selection: { anchor: from },
          effects: EditorView.scrollIntoView(from, { y: "center" }),
        });
      });
    redraw(this.#places, references, () => {
      if (!references) return [element("p", {}, "The listing does not name it.")];
      return (["dimensions", "sets", "reads"] as const).flatMap((role) => {
        const oneALine = references[role].filter(({ line }, index, all) => line !== all[index - 1]?.line);
        if (role === "dimensions" && oneALine.length === 0) return [];
        const links = oneALine.length > 0 ? oneALine.flatMap((mention) => [" ", linkTo(mention)]) : [" no line"];
        return element("p", {}, element("span", {}, ROLES[role]), ...links);
      });
    });
  }

  #showElements(variable: ShownVariable | undefined): void {
    const { elements = [], size = 0 } = variable ?? {};
    redraw(this.#elements, elements, () =>
      elements.map(({ subscripts, value }) =>
        element("div", {}, element("dt", {}, `(${subscripts.join()})`), element("dd", {}, value)),
      ),
    );
    const chosen = this.#chosen;
    const [from, to] = [chosen?.from ?? 0, (chosen?.from ?? 0) + elements.length];
    const turn = (label: string, isPossible: boolean, start: number, earlier: number[]) => {
      const onclick = () => {
        this.#chosen = this.#chosen && { ...this.#chosen, from: start, earlier };
        this.refresh();
      };
      return Object.assign(button(label, onclick), { disabled: !isPossible });
    };
    redraw(this.#pages, [from, to, size], () => {
      if (!chosen || (from === 0 && (to === 0 || to === size))) return [];
      const back = turn("Earlier", from > 0, chosen.earlier.at(-1) ?? 0, chosen.earlier.slice(0, -1));
      return [back, `${from + 1} to ${to} of ${size}`, turn("Later", to < size, to, [...chosen.earlier, from])];
    });
  }
}
