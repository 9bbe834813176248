import type { Sight } from "../../worker/index.ts";
import { element } from "../dom.ts";
import { redraw } from "./redraw.ts";
import type { View } from "./view.ts";

/** The questions that have been answered, each of which can be asked again. */
export class Rewind implements View {
  readonly title = "Rewind";
  readonly interest = { prompts: true };
  readonly root = element("div", { className: "prompts" });

  constructor(private readonly goBack: (id: number) => void) {}

  show({ prompts = [] }: Sight): void {
    redraw(this.root, prompts, () => {
      if (prompts.length === 0) return [element("p", {}, "Each question that you answer will be listed here.")];
      const choices = prompts.map(({ id, lines }) =>
        element(
          "button",
          { type: "button", onclick: () => this.goBack(id) },
          ...(lines.length > 0 ? lines : ["A key"]).map((line, index) =>
            element("span", { className: index < lines.length - 1 ? "faint" : "" }, line),
          ),
        ),
      );
      return [element("p", {}, "Choose a question to answer it differently. The latest comes first."), ...choices];
    });
  }
}
