import "./styles/leaf.css";
import { element } from "./dom.ts";

/** A dialog on a leaf of the same paper that the teletype prints on. */
export class Leaf {
  readonly root: HTMLDialogElement;
  readonly closeButton = element("button", { type: "button", onclick: () => this.shut() }, "Close");

  constructor(
    private readonly title: string,
    className: string,
    private readonly closed: () => void,
  ) {
    this.root = element("dialog", { className: `${className} leaf slip`, ariaLabel: title });
    this.root.addEventListener("cancel", () => this.shut());
  }

  show(...parts: Node[]): void {
    this.root.replaceChildren(element("header", {}, element("h2", {}, this.title), this.closeButton), ...parts);
    document.body.appendChild(this.root).showModal();
  }

  /** The focus moves at once, since the dialog's own event would come after the next key. */
  shut(): void {
    this.root.close();
    this.root.remove();
    this.closed();
  }
}
