import { setModeWhileFocused } from "../modes.ts";
import "./styles/index.css";
import type { Fate } from "../../listing/index.ts";
import type { RemoteMachine, Update } from "../../worker/index.ts";
import type { KeypadButton } from "../console/keypad-button.ts";
import type { Switches } from "../console/switches.ts";
import { element, find } from "../dom.ts";
import type { Feeder } from "../input/feeder.ts";
import { shortcutKey } from "../input/key-events.ts";
import type { Notices } from "../notices.ts";
import { AccountView } from "./account.ts";
import { button } from "./controls.ts";
import { ListingEditor } from "./listing-editor.ts";
import { PrintedPage } from "./printed-page.ts";
import { Tools } from "./tools.ts";

/** What the pane needs from the rest of the page. */
export interface Page {
  readonly keypadButton: KeypadButton;
  /** Gives the keys back to the machine. */
  readonly attend: () => void;
  readonly machine: RemoteMachine;
  readonly feeder: Feeder;
  readonly notices: Notices;
  readonly switches: Switches;
}

/** The listing pane: the program to edit, the text that it came in, and the printed page to type it from. */
export class Pane {
  readonly editor: ListingEditor;
  readonly #tools: Tools;
  readonly #account: AccountView;
  readonly #printedPage = new PrintedPage((message) => this.#tools.say(message));
  readonly #listing = element("div", { className: "listing" });
  readonly #listingTab = button("Program", () => this.#showTab("listing"));
  readonly #accountTab = button("As pasted", () => this.#showTab("account"), "What was kept, changed and left out");
  /** Each piece of news waits for the one before, so that none is taken for another machine's. */
  #inStep: Promise<void> = Promise.resolve();
  #isCatchingUp = false;

  constructor(
    root: HTMLElement,
    private readonly page: Page,
  ) {
    const { machine, feeder, switches } = page;
    this.editor = new ListingEditor(machine, {
      typesCapitals: () => switches.caps,
      pasteListing: (text) => feeder.listing(text),
    });
    this.#tools = new Tools(machine, this.editor);
    this.#account = new AccountView((source, rulings) => feeder.listing(source, rulings));
    this.#listing.append(this.#tools.root, this.editor.view.dom, this.editor.findings.root);
    root.append(this.#header(), this.#printedPage.root, this.#listing, this.#account.root);
    root.addEventListener("keydown", (event) => this.#shortcut(event), { capture: true });
    setModeWhileFocused("in-listing", this.editor.view.contentDOM);
    this.#showTab("listing");
    this.#then(() => this.#turn());
  }

  follow({ replacement, loaded, commanded, stopped }: Update): void {
    if (replacement || loaded) this.#then(() => this.#turn());
    else if (commanded) this.#catchUp();
    if (stopped) {
      this.#then(() => {
        this.#showTab("listing");
        return this.editor.explain(stopped);
      });
    }
  }

  showBelowListing(panel: HTMLElement): void {
    this.#listing.append(panel);
    this.#showTab("listing");
  }

  focus(): void {
    this.#then(() => this.editor.view.focus());
  }

  /** Of the text that the program came in, or else of one in which no program was found. */
  showAccount(unloaded: readonly Fate[] | undefined): void {
    this.#then(() => {
      if (unloaded) this.#setAccount(unloaded);
      this.#showTab("account");
    });
  }

  showPrintedPage(file: File): void {
    this.#showTab("listing");
    void this.#printedPage.open(file);
  }

  #header(): HTMLElement {
    const picker = element("input", { type: "file", accept: "image/*,.pdf", hidden: true });
    picker.onchange = () => {
      for (const file of picker.files ?? []) this.showPrintedPage(file);
      picker.value = "";
    };
    const opener = button("Printed page", () => picker.click(), "Open a picture or a PDF to type from");
    for (const tab of [this.#listingTab, this.#accountTab]) tab.className = "tab";
    this.#accountTab.hidden = true;
    return element("header", {}, this.#listingTab, this.#accountTab, opener, picker);
  }

  #shortcut(event: KeyboardEvent): void {
    const act = { Enter: () => find("#run", HTMLElement).click(), g: () => this.#tools.askForLine() }[
      shortcutKey(event)
    ];
    if (!act || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }

  #then(step: () => void | Promise<void>): void {
    this.#inStep = this.#inStep.then(step).catch(reportError);
  }

  #catchUp(): void {
    if (this.#isCatchingUp) return;
    this.#isCatchingUp = true;
    this.#then(() => {
      this.#isCatchingUp = false;
      return this.editor.catchUp();
    });
  }

  async #turn(): Promise<void> {
    this.editor.lock();
    const sheet = await this.page.machine.turnToSheet();
    if (!sheet) return;
    this.editor.show(sheet);
    this.#tools.show(sheet);
    this.#setAccount(sheet.account);
    this.#showTab("listing");
    await this.editor.catchUp();
  }

  #setAccount(account: readonly Fate[]): void {
    this.#accountTab.hidden = account.length === 0;
    if (account.length > 0) this.#account.show(account);
  }

  #showTab(tab: "listing" | "account"): void {
    this.#listing.hidden = tab !== "listing";
    this.#account.root.hidden = tab !== "account";
    this.#listingTab.ariaPressed = `${tab === "listing"}`;
    this.#accountTab.ariaPressed = `${tab === "account"}`;
  }
}
