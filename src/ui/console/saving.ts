/** The Save key: the program as a file to download. */
import type { ExportFormat } from "../../listing/index.ts";
import type { RemoteMachine } from "../../worker/index.ts";
import type { Notices } from "../notices.ts";
import * as wording from "../wording.ts";
import { download } from "./download.ts";

const FORMATS: Readonly<Record<ExportFormat, { label: string; detail: string; extension: string }>> = {
  text: { label: "Text", detail: "A listing to read and edit", extension: "bas" },
  prg: { label: ".prg", detail: "A program file for other emulators", extension: "prg" },
  d64: { label: ".d64", detail: "A disk with the program on it", extension: "d64" },
};

export async function offerToSave(machine: RemoteMachine, notices: Notices): Promise<void> {
  async function save(format: ExportFormat): Promise<void> {
    const file = await machine.exportAs(format);
    if (typeof file === "string") return notices.show(wording.notSaved(file));
    download(`${file.name.trim().toLowerCase()}.${FORMATS[format].extension}`, file.bytes);
    if (file.notes.length > 0) notices.show(wording.savedWithNotes(file.notes));
  }

  const formats = await machine.exportFormats();
  if (formats.length === 1) return save("text");
  notices.show(wording.whichFormat(formats.map((format) => ({ ...FORMATS[format], perform: () => save(format) }))));
}
