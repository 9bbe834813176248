/** Which stored programs are open in some tab. Without Web Locks none seems to be, and revisions keep tabs apart. */

/** A tab that reloads may not yet have let go of its own. */
const PATIENCE_MS = 700;

const held = new Set<string>();
const lockName = (id: string): string => `typein/${id}`;
const locks = (): LockManager | undefined => globalThis.navigator?.locks;

/** Holds a program for as long as this tab lives. False if another tab has it. */
export async function claim(id: string): Promise<boolean> {
  const manager = locks();
  if (!manager || held.has(id)) return true;
  return new Promise((resolve) => {
    const hold = () => {
      held.add(id);
      resolve(true);
      return new Promise(() => {});
    };
    manager.request(lockName(id), { signal: AbortSignal.timeout(PATIENCE_MS) }, hold).catch(() => resolve(false));
  });
}

export async function isOpenElsewhere(id: string): Promise<boolean> {
  const taken = held.has(id) ? undefined : await locks()?.query();
  return taken?.held?.some(({ name }) => name === lockName(id)) ?? false;
}
