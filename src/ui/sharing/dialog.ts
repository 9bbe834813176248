/** The Share dialog: the program as a link or an embed, and the screen as text or a picture. */
import "./dialog.css";
import type { Shareable } from "../../worker/index.ts";
import { addressFor } from "../address.ts";
import { download } from "../console/download.ts";
import { element } from "../dom.ts";
import { Leaf } from "../leaf.ts";
import type { View } from "../screens/screen.ts";
import { pictureOf, pngOf } from "./picture.ts";
import { iframeFor, plainText, stemOf, transcriptOf } from "./texts.ts";
import * as wording from "./wording.ts";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** All is as it was when the dialog opened, though the program runs on behind it. */
export function showSharing(shareable: Shareable, view: View, closed: () => void): void {
  const leaf = new Leaf("Share", "sharing", closed);
  leaf.show(...programSections(shareable), screenSection(shareable, view));
  leaf.root.querySelector<HTMLElement>("section button")?.focus();
}

function programSections(shareable: Shareable): HTMLElement[] {
  const { parcel } = shareable;
  if ("cause" in parcel) return [section("A link", element("p", {}, parcel.cause))];

  const link = field("Link");
  const embed = field("Embed code");
  const remarks = element("p", { className: "remark" });
  const sameGame = element("input", { type: "checkbox", checked: true, onchange: fill });
  const [linkStatus, embedStatus] = [status(), status()];

  function fill(): void {
    if ("cause" in parcel) return;
    const fragment = sameGame.checked ? parcel.fragments.sameGame : parcel.fragments.newGame;
    link.value = addressFor({ fragment });
    embed.value = iframeFor(addressFor({ fragment }, { embedded: true }), shareable);
    remarks.textContent = wording.aboutLink(link.value, parcel);
    linkStatus.textContent = "";
    embedStatus.textContent = "";
  }

  fill();
  return [
    section(
      "A link that opens the program, running",
      row(
        link,
        button("Copy link", () => copy(link, linkStatus)),
      ),
      element("label", {}, sameGame, "Same random numbers as my first run"),
      remarks,
      linkStatus,
    ),
    section(
      "The same, alive in a page of yours",
      row(
        embed,
        button("Copy code", () => copy(embed, embedStatus)),
      ),
      embedStatus,
    ),
  ];
}

function screenSection({ title, printed }: Shareable, view: View): HTMLElement {
  const picture = pictureOf(view);
  // A browser shrinks an image smoothly, and a canvas by dropping pixels.
  const preview = element("img", { src: picture.toDataURL(), alt: "The screen" });
  const text = element("textarea", { readOnly: true, hidden: true, rows: 6, wrap: "off", ariaLabel: "Screen as text" });
  text.value = plainText(view.rows);
  const outcome = status();

  async function savePicture(): Promise<void> {
    const png = await pngOf(picture);
    if (png) download(`${stemOf(title)}.png`, png);
    outcome.textContent = png ? "" : wording.NO_PICTURE;
  }

  function saveTranscript(): void {
    download(`${stemOf(title)}.txt`, new TextEncoder().encode(transcriptOf(printed, { onPaper: !view.tube })));
    outcome.textContent = printed.isCut ? wording.TRANSCRIPT_IS_CUT : "";
  }

  const actions = [
    button("Copy as text", () => copy(text, outcome)),
    button("Save as PNG", savePicture),
    button("Download transcript", saveTranscript),
  ];
  const shot = element("div", { className: "shot" }, preview, element("div", {}, ...actions));
  return section("The screen", shot, text, outcome);
}

/** A page that is not served securely has no clipboard at all. */
async function copy(source: Field, outcome: HTMLElement): Promise<void> {
  for (const each of source.closest("dialog")?.querySelectorAll("[role=status]") ?? []) each.textContent = "";
  try {
    await navigator.clipboard.writeText(source.value);
    outcome.textContent = wording.COPIED;
  } catch {
    source.hidden = false;
    source.focus();
    source.select();
    outcome.textContent = wording.NOT_COPIED;
  }
}

function field(name: string): HTMLInputElement {
  const input = element("input", { readOnly: true, ariaLabel: name, spellcheck: false });
  // Backwards, so that its start stays in view.
  for (const event of ["focus", "click"]) {
    input.addEventListener(event, () => input.setSelectionRange(0, input.value.length, "backward"));
  }
  return input;
}

const section = (heading: string, ...parts: Node[]) => element("section", {}, element("h3", {}, heading), ...parts);
const row = (...parts: Node[]) => element("div", { className: "row" }, ...parts);
const button = (label: string, onclick: () => unknown) => element("button", { type: "button", onclick }, label);
const status = () => element("p", { role: "status" });
