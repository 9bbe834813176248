import { element } from "../dom.ts";

/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

/** A name may come from a disk image, and must not pass for a path, hide its extension or act on a terminal. */
const harmless = (name: string): string => name.replace(/[^\p{L}\p{N} ._()+-]/gu, "_").replace(/^[ .-]/, "_");

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  element("a", { href, download: harmless(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
