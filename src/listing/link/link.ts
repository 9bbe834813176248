/**
 * A program as the fragment of a link, and back. Every later release must open what this writes: see
 * docs/stored-formats.md. It carries lines and bytes, so that no later change to the readers of text can alter it.
 */
import { hex, wordAt, wordBytes } from "../bytes.ts";
import type { Contents, Model } from "../formats.ts";
import type { ListingLine } from "../listing.ts";
import { damaged, seal, unseal } from "./envelope.ts";

const NEW_LINE = 10;
const NONE = "-";
const MEMORY_SIZE = 0x10000;

const HEADER = /^([a-z\d]{1,20}) (-|[a-z\d]{1,20}) (-|\d{1,10}) (lines|prg)$/;
const ROW = /^(\P{Control}*)(?:\t((?:[\da-f]{2})*)(\tcommand)?)?$/u;

export interface Link extends Model {
  /** Left out for a new game each time. */
  readonly seed?: number;
  readonly contents: Contents;
}

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

/** From its `#`. Throws an `UnreadableError` if the program is too large. */
export function writeLink({ machine, expansion, seed, contents }: Link): Promise<string> {
  const form = contents.kind === "binary" ? "prg" : "lines";
  const header = utf8(`${machine} ${expansion ?? NONE} ${seed ?? NONE} ${form}\n`);
  return seal(Uint8Array.from([...header, ...bodyOf(contents)]));
}

/** Throws nothing but an `UnreadableError`. Whether there is such a machine is for the caller to say. */
export async function readLink(fragment: string): Promise<Link> {
  const cargo = await unseal(fragment);
  const end = cargo.indexOf(NEW_LINE);
  const [, machine, expansion, seed, form] = HEADER.exec(textOf(cargo.subarray(0, Math.max(0, end)))) ?? [];
  if (machine === undefined || Number(seed) >= 2 ** 32) throw damaged();
  const body = cargo.subarray(end + 1);
  return {
    machine,
    expansion: expansion === NONE ? undefined : expansion,
    seed: seed === NONE ? undefined : Number(seed),
    contents: form === "prg" ? binaryIn(body) : { kind: "listing", lines: linesIn(body), notes: [] },
  };
}

/** The program alone, as a link carries it. */
export function bodyOf(contents: Contents): Uint8Array {
  if (contents.kind === "binary") return Uint8Array.from([...wordBytes(contents.address), ...contents.bytes]);
  return utf8(contents.lines.map(rowOf).join("\n"));
}

function rowOf({ text, keys = [], isCommand }: ListingLine): string {
  const codes = keys.map((key) => hex(key, 2)).join("");
  return [text.replace(/\p{Control}/gu, " "), codes, isCommand ? "command" : ""].join("\t").replace(/\t+$/, "");
}

const textOf = (bytes: Uint8Array): string => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

function linesIn(body: Uint8Array): ListingLine[] {
  return textOf(body)
    .split("\n")
    .map((row, index) => {
      const [, text, codes, command] = ROW.exec(row) ?? [];
      if (text === undefined) throw damaged();
      const keys = codes?.match(/../g)?.map((pair) => Number.parseInt(pair, 16));
      return { fileLine: index + 1, text, ...(keys && { keys }), ...(command && { isCommand: true }) };
    });
}

function binaryIn(body: Uint8Array): Contents {
  const [address, bytes] = [wordAt(body, 0), body.slice(2)];
  if (bytes.length === 0 || address + bytes.length > MEMORY_SIZE) throw damaged();
  return { kind: "binary", address, bytes, notes: [] };
}
