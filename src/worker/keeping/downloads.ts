/** Stored programs and files in the forms that are of most use outside the page. */
import { exportFormatsOf } from "../../listing/index.ts";
import { type DiskFile, type Machine, Session } from "../../session/index.ts";
import { storedProgram } from "../../session/stored.ts";
import type { ProgramRecord } from "./records.ts";

const CYCLES_TO_LOAD = 20_000_000;
const EXTENSIONS = { program: "prg", data: "seq", code: "bin" };

export interface Download {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A file's name may hold any code. */
export const printable = (name: string): string => name.replace(/[^ -~]/g, "?");

function download(name: string, extension: string, contents: Uint8Array | string): Download {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "program";
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  return { name: `${stem}.${extension}`, bytes };
}

type Listed = Pick<ProgramRecord, "name" | "title" | "listing" | "draft">;

export const programDownload = ({ name, title, listing, draft }: Listed): Download =>
  download(name ?? title, "bas", draft ?? listing);

/** A program becomes a listing, unless other emulators read its file. */
export function fileDownload({ name, kind, bytes }: DiskFile, machine: Machine): Download {
  const listing = kind === "program" && !exportFormatsOf(machine).includes("prg") && listingOf(bytes, machine);
  return listing ? download(name, "bas", `${listing}\n`) : download(printable(name), EXTENSIONS[kind], bytes);
}

function listingOf(file: Uint8Array, machine: Machine): string | undefined {
  const session = new Session(machine, { seed: 1 });
  session.insert(machine.withoutAutostart?.(file) ?? file);
  session.type('LOAD ""\n');
  session.runUntilWaiting(CYCLES_TO_LOAD);
  return storedProgram(machine, session.snapshot())?.text;
}
