import { element } from "../dom.ts";
import { button } from "./controls.ts";
import { openScan, type Scan } from "./scans.ts";

const ZOOM = { least: 1, most: 8, step: Math.SQRT2 };

/** The page of a book or a magazine, to type from. */
export class PrintedPage {
  readonly #frame = element("div", { className: "frame", tabIndex: 0, role: "img" });
  readonly #number = element("input", { type: "number", min: "1", ariaLabel: "Page" });
  readonly #total = element("span");
  readonly #pager = element("label", {}, "Page ", this.#number, this.#total);
  readonly root = element("section", { className: "printed", hidden: true, ariaLabel: "Printed page" });
  #scan: Scan | undefined;
  #zoom = 1;

  constructor(private readonly complain: (message: string) => void) {
    const zoomer = (sign: string, ariaLabel: string, factor: number) =>
      Object.assign(
        button(sign, () => this.#zoomBy(factor), ariaLabel),
        { ariaLabel, className: "link sign" },
      );
    const zoomers = [zoomer("−", "Zoom out", 1 / ZOOM.step), zoomer("+", "Zoom in", ZOOM.step)];
    const closer = button("Close", () => this.#close());
    this.root.append(this.#frame, element("footer", {}, ...zoomers, this.#pager, closer));
    this.#number.onchange = () => this.#turn();
    this.#frame.addEventListener("pointermove", ({ buttons, pointerType, movementX, movementY }) => {
      if (buttons === 1 && pointerType === "mouse") this.#frame.scrollBy(-movementX, -movementY);
    });
  }

  async open(file: File): Promise<void> {
    const scan = await openScan(file).catch((error: Error) => {
      const cause =
        error.name === "PasswordException" ? "It needs a password." : "It is no picture or PDF, or it is damaged.";
      this.complain(`${file.name} was not opened. ${cause}`);
    });
    if (!scan) return;
    this.#close();
    this.#scan = scan;
    this.#frame.ariaLabel = file.name;
    Object.assign(this.#number, { value: "1", max: `${scan.pages}` });
    this.#total.textContent = ` of ${scan.pages}`;
    this.#pager.hidden = scan.pages === 1;
    this.root.hidden = false;
    this.#zoomBy(0);
    await this.#turn();
  }

  async #turn(): Promise<void> {
    const scan = this.#scan;
    if (!scan) return;
    const page = Math.min(Math.max(Math.round(this.#number.valueAsNumber) || 1, 1), scan.pages);
    this.#number.value = `${page}`;
    const canvas = await scan.draw(page).catch(() => undefined);
    if (scan !== this.#scan || page !== this.#number.valueAsNumber) return;
    if (!canvas) return this.complain(`Page ${page} is damaged, and could not be drawn.`);
    this.#frame.replaceChildren(canvas);
    this.#frame.scrollTo(0, 0);
  }

  /** What is at the top left stays there, as that is where a listing is read from. */
  #zoomBy(factor: number): void {
    const { scrollLeft, scrollTop } = this.#frame;
    const zoom = Math.min(Math.max(this.#zoom * factor, ZOOM.least), ZOOM.most);
    this.#frame.style.setProperty("--zoom", `${zoom}`);
    this.#frame.scrollTo((scrollLeft * zoom) / this.#zoom, (scrollTop * zoom) / this.#zoom);
    this.#zoom = zoom;
  }

  #close(): void {
    this.#scan?.close();
    this.#scan = undefined;
    this.#frame.replaceChildren();
    this.root.hidden = true;
  }
}
