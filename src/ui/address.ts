/** What a link to the page can ask for. Links outlive releases, so each parameter here is a promise. */
import { afterMark } from "../listing/link/mark.ts";
import type { Model } from "../worker/index.ts";

const LARGEST_SEED = 2 ** 32 - 1;

/** `?seed=N` makes `RND` give the same game every time. */
export function seedIn(search: string): number | "none" | "invalid" {
  const seed = new URLSearchParams(search).get("seed");
  if (seed === null) return "none";
  return /^\d+$/.test(seed) && Number(seed) <= LARGEST_SEED ? Number(seed) : "invalid";
}

/** `?machine=vic20&ram=8k` picks the machine, as `--machine` and `--ram` do. */
export function modelIn(search: string): Model | undefined {
  const parameters = new URLSearchParams(search.toLowerCase());
  const expansion = parameters.get("ram") ?? undefined;
  const machine = parameters.get("machine") ?? (expansion && "vic20");
  return machine ? { machine, expansion } : undefined;
}

/** `?embed` shows the screen alone, for another site's frame. */
export const isEmbedded = (search: string): boolean => new URLSearchParams(search).has("embed");

/** `?store=off` runs the page with no access to what the user has stored, as an embed always is. */
export const usesStore = (search: string): boolean =>
  new URLSearchParams(search).get("store") !== "off" && !isEmbedded(search);

/** A program in the fragment, or else `?load=URL`, with `&program=NAME` for one of a disk's or a tape's. */
export type Request = { readonly fragment: string } | { readonly source: string; readonly program?: string };

export function requestIn({ search, hash }: Pick<Location, "search" | "hash">): Request | undefined {
  if (afterMark(hash) !== undefined) return { fragment: hash };
  const parameters = new URLSearchParams(search);
  const source = parameters.get("load");
  return source === null ? undefined : { source, program: parameters.get("program") ?? undefined };
}

/** A link to this page that carries a program, and nothing of this visit. */
export function addressFor({ fragment }: { fragment: string }, { embedded = false } = {}): string {
  return changed((address) => Object.assign(address, { search: embedded ? "embed" : "", hash: fragment }));
}

export const fullPageAddress = (): string => changed(({ searchParams }) => searchParams.delete("embed"));

/** For when the machine has moved on from the program that the address asked for. */
export function dropRequest(): void {
  changeAddress((address) => {
    if (afterMark(address.hash) !== undefined) address.hash = "";
    for (const name of ["load", "program"]) setParameter(address, name, undefined);
  });
}

/** Keeps the user's choice in the address, for a reload or a bookmark. */
export function putInAddress(model: Model | undefined): void {
  changeAddress((address) => {
    setParameter(address, "machine", model?.machine);
    setParameter(address, "ram", model?.expansion);
  });
}

/** Any change spells the whole query afresh, so none is made without need. */
function setParameter({ searchParams }: URL, name: string, value: string | undefined): void {
  if (searchParams.get(name) === (value ?? null)) return;
  if (value) searchParams.set(name, value);
  else searchParams.delete(name);
}

function changed(change: (address: URL) => void): string {
  const address = new URL(location.href);
  change(address);
  return address.href;
}

/** An embed's address is its host's to keep. */
function changeAddress(change: (address: URL) => void): void {
  const address = changed(change);
  if (address !== location.href && !isEmbedded(location.search)) history.replaceState(history.state, "", address);
}
