/**
 * A program that an address brings is a guest: it runs with no say from the user, so it gets a disk of its own.
 * The same program finds the same disk again by this name, and no other can be made to match it.
 */
export async function guestName(identity: Uint8Array | string): Promise<string> {
  const bytes = typeof identity === "string" ? new TextEncoder().encode(identity) : identity.slice();
  // A page that is served over plain HTTP has no digests. Its guests get a new disk with each visit.
  const digest = await crypto.subtle?.digest("SHA-256", bytes);
  const name = digest ? new Uint8Array(digest, 0, 16) : crypto.getRandomValues(new Uint8Array(16));
  return Array.from(name, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
