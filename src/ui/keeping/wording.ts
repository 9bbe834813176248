/** What the page says about the store. */
import type { Item } from "../../worker/index.ts";
import type { Notice } from "../notices.ts";

const TROUBLES = {
  full: "This browser has no room left for typein, so your work is not being kept. Deleting some files would help.",
  blocked: "This browser does not let typein store anything, so your work will be gone when the tab closes.",
};

export const notKept = (trouble: keyof typeof TROUBLES, download: () => void): Notice => ({
  kind: "problem",
  message: TROUBLES[trouble],
  actions: [{ label: "Download it", perform: download }],
});

export const leftOff = ({ name, machine }: Item, carryOn: () => void): Notice => ({
  kind: "passing",
  message: `You were last at ${name}, on the ${machine}.`,
  actions: [{ label: "Carry on", perform: carryOn }],
});

export const guestDisk: Notice = {
  kind: "passing",
  message: "This program came by a link, so it has a disk of its own. For yours, type NEW and press Reset.",
};

export const notBack: Notice = { kind: "problem", message: "That program could not be read from this browser." };

export const listingOnly = (dismiss: () => void): Notice => ({
  kind: "lasting",
  message: "The game could not go on from where it was, but its listing is back.",
  actions: [{ label: "Dismiss", perform: dismiss }],
});
