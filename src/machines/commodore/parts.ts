/** Anything on a board that has state of its own. */
interface Part {
  reset(): void;
  snapshot(): unknown;
  restore(state: unknown): void;
}

/** Resets, saves and restores some parts as one, in the order given. */
export class Parts implements Part {
  constructor(private readonly parts: readonly Part[]) {}

  reset(): void {
    for (const part of this.parts) part.reset();
  }

  snapshot(): unknown[] {
    return this.parts.map((part) => part.snapshot());
  }

  restore(states: unknown[]): void {
    for (const [index, part] of this.parts.entries()) part.restore(states[index]);
  }
}
