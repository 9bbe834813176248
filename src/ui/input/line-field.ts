import type { Update } from "../../worker/index.ts";
import { find, isTouchScreen } from "../dom.ts";
import { setModeWhileFocused } from "../modes.ts";
import { isComposing } from "./key-events.ts";
import { asKeyed } from "./typing.ts";

interface Typist {
  line(text: string): void;
  /** By the name that browsers give to it. */
  key(name: string): void;
  paste(text: string): void;
}

/** Soft keyboards rewrite words as they go, which a terminal cannot follow. So they get a real field, a line at a time. */
export class LineField {
  readonly #field = find("#line input", HTMLInputElement);
  /** A program that is not asking for a line may be waiting for a single key. */
  #takesKeys = false;
  /** Whether the field holds nothing but what is being typed now. */
  #wasEmpty = true;

  constructor(
    screen: HTMLElement,
    private readonly typist: Typist,
  ) {
    const field = this.#field;
    setModeWhileFocused("in-line", find("#line", HTMLElement));
    // Enter clicks the button too. In a sandboxed frame, no submit event would follow.
    find("#line button", HTMLElement).addEventListener("click", (event) => {
      event.preventDefault();
      this.#enter();
      field.focus();
    });
    // The soft keyboard would go down and up again if the button took the focus.
    find("#line button", HTMLElement).addEventListener("pointerdown", (event) => event.preventDefault());
    field.addEventListener("beforeinput", (event) => this.#catchPaste(event));
    field.addEventListener("input", (event) => event instanceof InputEvent && !event.isComposing && this.#passKey());
    field.addEventListener("compositionend", () => this.#passKey());
    field.addEventListener("keydown", (event) => {
      if (event.key === "Backspace" && field.value === "" && !isComposing(event)) typist.key(event.key);
    });
    screen.addEventListener("click", () => isTouchScreen() && field.focus());
  }

  follow({ phase }: Update): void {
    this.#takesKeys = phase === "running" || phase === "key";
  }

  /** For Run, which first enters a half-typed line. */
  enterAny(): void {
    if (this.#field.value) this.#enter();
  }

  #enter(): void {
    const text = this.#take();
    if (text) this.typist.line(`${text}\n`);
    else this.typist.key("Enter");
  }

  #passKey(): void {
    if (this.#takesKeys && this.#wasEmpty) for (const key of this.#take()) this.typist.key(key);
    this.#wasEmpty = this.#field.value === "";
  }

  #take(): string {
    const text = asKeyed(this.#field.value);
    this.#field.value = "";
    this.#wasEmpty = true;
    return text;
  }

  /** A soft keyboard's own clipboard sends no paste event, and the field would join the lines. */
  #catchPaste(event: InputEvent): void {
    if (!event.data?.trim().includes("\n")) return;
    event.preventDefault();
    this.typist.paste(event.data);
  }
}
