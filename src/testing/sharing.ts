/** For tests of links: a tab without its page that can make them and follow them. */
import { type Link, writeLink } from "../listing/link/link.ts";
import { Courier } from "../worker/courier.ts";
import { Intake } from "../worker/intake.ts";
import { Porter } from "../worker/porter.ts";
import { openTab } from "./keeping.ts";

/** A link whose lines are typed as they stand, on any machine. */
export function linkTo(machine: string, listing: string, about: Partial<Link> = {}): Promise<string> {
  const lines = listing.split("\n").map((text, index) => ({ text, fileLine: index + 1 }));
  return writeLink({ machine, seed: 1, contents: { kind: "listing", lines, notes: [] }, ...about });
}

export async function openSharingTab({ id, seed }: { id?: string; seed?: number } = {}) {
  const tab = await openTab(undefined, id, seed);
  const { operator, enter } = tab;
  const courier = new Courier(operator, new Porter(operator));
  const intake = new Intake(operator);

  async function settle({ kind }: { kind: string }): Promise<void> {
    if (kind !== "loading") throw new Error(`Nothing was loaded: it was ${kind}.`);
    await enter();
  }

  return {
    ...tab,
    courier,
    intake,
    load: async (input: string | Uint8Array, machine: string, expansion?: string) =>
      settle(await intake.load(input, { model: { machine, expansion } })),
    follow: async (fragment: string) => settle(await courier.openLink(fragment)),
    printed: () => operator.session.machine.characters.transcribe(operator.desk.printout.kept()),
    async link(which: "sameGame" | "newGame" = "sameGame"): Promise<string> {
      const { parcel } = await courier.shareable();
      if ("cause" in parcel) throw new Error(parcel.cause);
      return parcel.fragments[which];
    },
  };
}

/** A C64 game that shows the room which it last saved, as `ROOM<…>`, then asks for another and saves that. */
export const SAVING_GAME =
  "#run=1.180.eJw1jUEKAjEQBO95xTDmOEKyGllmVRSJGnCTMBvxAeJBEC_-HwQTj13QVffVEuZg4fV8Pz7KGkjZR7COerKO66CeOsLTfvQ0kSCHmK9lZh15DkfwGwPl7CM0TKJVZ-BwSZMHy1lCLICS0rjGQfSA22YA0WrxD9bGznDL3LA-fz5usi_lBCjF";
