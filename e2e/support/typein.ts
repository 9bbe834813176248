import { test as base, expect, type Locator, type Page } from "@playwright/test";

/** The page as a user works it. */
export class Typein {
  readonly log: Locator;
  /** The text on the paper, or on the television. */
  readonly paper: Locator;
  readonly canvas: Locator;
  readonly machine: Locator;
  readonly memory: Locator;
  readonly lamp: Locator;
  readonly notice: Locator;
  readonly field: Locator;
  /** Where the screen takes its keys. */
  readonly keyboard: Locator;
  readonly shelf: Locator;
  /** The starts of the addresses that the page may ask for. */
  readonly reachable: string[] = [];
  readonly expectedErrors: RegExp[] = [];

  constructor(private readonly page: Page) {
    this.log = page.getByRole("log");
    this.paper = page.locator(".xterm-rows");
    this.canvas = page.locator(".xterm canvas");
    this.machine = page.getByLabel("Machine", { exact: true });
    this.memory = page.getByLabel("Memory");
    this.lamp = page.locator("#lamp");
    this.notice = page.locator(".slip");
    this.field = page.getByLabel("Line to type");
    this.keyboard = page.getByLabel("Keyboard of the machine");
    this.shelf = page.getByRole("dialog", { name: "The shelf" });
  }

  /** Lets the page reach a server that the test has set up. */
  allow(address: string): void {
    this.reachable.push(address);
  }

  /** For an error that the test provokes and the browser logs, such as a 404. */
  tolerate(error: RegExp): void {
    this.expectedErrors.push(error);
  }

  /** Waits for the machine's first prompt. */
  async visit(query: string): Promise<void> {
    await this.page.goto(`./${query}`);
    await expect(this.lamp).toHaveText("Ready");
    await expect(this.paper).toContainText(/\S/);
  }

  async enter(...lines: string[]): Promise<void> {
    await this.page.keyboard.type(lines.map((line) => `${line}\n`).join(""));
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  /** Pastes a listing, and waits until it is in. */
  async load(...lines: string[]): Promise<void> {
    await this.paste(lines.join("\n"));
    await expect(this.notice).toContainText("typed in");
  }

  async run(...lines: string[]): Promise<void> {
    await this.load(...lines);
    await this.press("Run");
  }

  /** Presses a button, in the menu if that is where it is. */
  async press(name: string): Promise<void> {
    const named = { name, exact: true };
    const button = this.page.getByRole("button", named);
    const isInMenu = await this.page
      .locator("#menu")
      .getByRole("button", { ...named, includeHidden: true })
      .count();
    if (!isInMenu) return button.click();
    await this.openMenu();
    await this.page.locator("#menu").getByRole("button", named).click();
  }

  /** The list of files is shown only when all has been stored. */
  async reloadOnceStored(): Promise<void> {
    await this.press("Your files");
    await expect(this.page.getByRole("dialog", { name: "Your files" })).toBeVisible();
    await this.page.reload();
  }

  async openMenu(): Promise<void> {
    if (await this.page.locator("#menu").isHidden()) await this.page.getByRole("button", { name: "Menu" }).click();
  }

  /** Answers as a finger would on a touch screen, where that goes through the text field. */
  async answer(line: string): Promise<void> {
    await this.field.fill(line);
    await this.field.press("Enter");
  }

  /** Flips a switch, in the menu if that is where it is. */
  async flip(name: string): Promise<void> {
    const control = this.page.getByLabel(name, { exact: true });
    if (await control.isHidden()) await this.openMenu();
    await control.click();
    await expect(this.keyboard).toBeFocused();
  }

  /** Picks from a notice's list, by the start of the name. */
  async choose(name: string): Promise<void> {
    await this.notice.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  }

  /** Starts a program from the shelf, by the start of its card's text. */
  async start(name: string): Promise<void> {
    await this.press("pick a game");
    await this.shelf.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  }

  async pick(machine: string): Promise<void> {
    await this.machine.selectOption({ label: machine });
  }

  async useTurbo(): Promise<void> {
    await expect(this.page.locator("#speed")).not.toHaveAttribute("hidden");
    await this.flip("Turbo");
  }

  /** Compares the canvas alone, pixel for pixel. It looks more than once, since a cursor blinks. */
  async expectPicture(name: string): Promise<void> {
    await expect(async () => {
      const url = await this.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
      expect(Buffer.from(url.split(",")[1] ?? "", "base64")).toMatchSnapshot(`${name}.png`, { threshold: 0 });
    }).toPass({ intervals: [130], timeout: 10_000 });
  }

  async drop(...files: { name: string; text: string }[]): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const { name, text } of files) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    await this.page.dispatchEvent("h1", "drop", { dataTransfer });
  }

  async open(name: string, buffer: Buffer): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
  }

  /** The log's lines, without the blank ones. */
  async lines(): Promise<string[]> {
    return (await this.log.locator("div").allTextContents()).filter(Boolean);
  }

  async expectToEndWith(...lines: unknown[]): Promise<void> {
    await expect.poll(async () => (await this.lines()).slice(-lines.length)).toEqual(lines);
  }
}

/** Every test starts at the prompt of its `query`, and fails if the page throws, breaks its own policy or reaches outside its site. */
export const test = base.extend<{ typein: Typein; query: string }>({
  query: ["?seed=1", { option: true }],
  typein: async ({ page, baseURL, query }, use) => {
    const typein = new Typein(page);
    const errors: string[] = [];
    const requests: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("request", (request) => requests.push(request.url()));
    typein.allow(`${baseURL}`);
    await typein.visit(query);
    await use(typein);
    expect(errors.filter((error) => !typein.expectedErrors.some((each) => each.test(error)))).toEqual([]);
    expect(requests.filter((url) => !typein.reachable.some((start) => url.startsWith(start)))).toEqual([]);
  },
});

/** Tests that start on another machine. */
export function onMachine(machine: string, define: () => void): void {
  test.describe(`on the ${machine}`, () => {
    test.use({ query: `?seed=1&machine=${machine}` });
    define();
  });
}

export { expect };
