/** The texts that leave the page. None holds markup or a control character that a program could have put there. */
import type { Shareable } from "../../worker/index.ts";
import { Carriage, PAGE_BREAK } from "../screens/paper/carriage.ts";

/** Room for a C64's picture at twice its size, or the paper's 72 columns at a size that can be read. */
const FRAME = { width: 720, height: 520 };
/** A worker needs its own origin, and "Open in typein" a tab that is free of the sandbox. */
const SANDBOX = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox";

export function plainText(rows: readonly string[]): string {
  const text = rows.map((row) => row.replace(/[\p{Control}\p{Format}]/gu, " ").trimEnd()).join("\n");
  return `${text.replace(/^\n+/, "").trimEnd()}\n`;
}

/** On paper, what was rubbed out or printed over is gone from it too. */
export function transcriptOf({ codes, text }: Shareable["printed"], { onPaper }: { onPaper: boolean }): string {
  if (!onPaper) return plainText(text.split("\n"));
  const carriage = new Carriage();
  const { finished } = carriage.print(codes);
  return plainText([...finished.map((line) => (line === PAGE_BREAK ? "" : line)), carriage.line]);
}

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function iframeFor(address: string, { title, machine }: Pick<Shareable, "title" | "machine">): string {
  const attributes = {
    src: address,
    title: `${plainText([title]).trim() || "A BASIC program"}, running on the ${machine}`,
    ...FRAME,
    style: "max-width: 100%; border: 0",
    loading: "lazy",
    sandbox: SANDBOX,
  };
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${escaped(`${value}`)}"`);
  return `<iframe ${written.join(" ")}></iframe>`;
}

/** The start of a download's name. */
export const stemOf = (title: string): string =>
  title
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join("-") ?? "typein";
