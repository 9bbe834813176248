import type { Updates } from "./updates.ts";

/** Lets the first prompt be drawn, and a link's listing be fetched, before the rest of the site is. */
const DELAY_MS = 1000;

async function register(): Promise<void> {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Plain HTTP, a private window or a strict setting rules it out. The page then needs the network, as others do.
  }
}

/** Has the browser keep the site, once the machine is up. Not in development, nor for the readers of an embed. */
export function keepOffline(updates: Updates): void {
  if (import.meta.env.DEV || window.top !== window) return;
  const leave = updates.listen(() => {
    leave();
    setTimeout(register, DELAY_MS);
  });
}
