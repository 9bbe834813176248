import { type Choice, MissingMachineError, type OpenOptions, openProgram, type Program } from "../listing/index.ts";
import type { Machine } from "../machines/machine.ts";
import { offerOf } from "../machines/on-demand.ts";

/** As `openProgram`, but fetches the one machine that the program turns out to be for. */
export async function openOnDemand(
  input: Uint8Array | string,
  options: Omit<OpenOptions<Machine>, "machines">,
): Promise<Program<Machine> | Choice> {
  try {
    return openProgram(input, { ...options, machines: [] });
  } catch (error) {
    const offer = error instanceof MissingMachineError && offerOf(error.machine);
    if (!offer) throw error;
    return openProgram(input, { ...options, machines: [await offer.fetch()] });
  }
}
