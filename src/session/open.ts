import { type Choice, MissingMachineError, type OpenOptions, openPlain, type Program } from "../listing/index.ts";
import type { Machine } from "../machines/machine.ts";
import { offerOf } from "../machines/on-demand.ts";

/** As `openProgram`, but fetches the readers only if they are needed, and the one machine that the program is for. */
export async function openOnDemand(
  input: Uint8Array | string,
  options: Omit<OpenOptions<Machine>, "machines">,
): Promise<Program<Machine> | Choice> {
  const plain = openPlain(input, { ...options, machines: [] });
  if (plain) return plain;
  const { openProgram } = await import("../listing/open.ts");
  try {
    return openProgram(input, { ...options, machines: [] });
  } catch (error) {
    const offer = error instanceof MissingMachineError && offerOf(error.machine);
    if (!offer) throw error;
    return openProgram(input, { ...options, machines: [await offer.fetch()] });
  }
}
