/** The machines, each fetched when it is first wanted, so that a teletype starts without the others' ROMs and chips. */
import type { Machine } from "./machine.ts";
import { teletype } from "./teletype.ts";

/** For a listing that shows no sign of another machine. */
export const DEFAULT_MACHINE = teletype;

/** What is known of a machine before it is fetched. */
export interface Offer extends Pick<Machine, "name" | "title"> {
  fetch(): Promise<Machine>;
}

export const OFFERS: readonly Offer[] = [
  { name: "teletype", title: "Teletype", fetch: async () => teletype },
  { name: "vic20", title: "VIC-20", fetch: async () => (await import("./commodore/vic20/vic20.ts")).vic20 },
  { name: "c64", title: "C64", fetch: async () => (await import("./commodore/c64/c64.ts")).c64 },
  { name: "apple1", title: "Apple 1", fetch: async () => (await import("./apple1/apple1.ts")).apple1 },
  { name: "zx81", title: "ZX81", fetch: async () => (await import("./sinclair/zx81.ts")).zx81 },
  { name: "spectrum", title: "Spectrum", fetch: async () => (await import("./sinclair/spectrum.ts")).spectrum },
];

/** A machine's code did not arrive. Its name survives being sent from a worker, which its class does not. */
export class UnfetchedError extends Error {
  override readonly name = "UnfetchedError";
}

export function offerOf(name: string): Offer | undefined {
  const offer = OFFERS.find((each) => each.name === name);
  const fail = (cause: unknown) =>
    Promise.reject(new UnfetchedError(`The ${offer?.title} could not be fetched.`, { cause }));
  return offer && { ...offer, fetch: () => offer.fetch().catch(fail) };
}
