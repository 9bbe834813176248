/** How much of its output a machine keeps for the day it is brought back: some 3,000 lines of a game. */
const KEPT = 128 * 1024;

/** The end of what one machine has printed, and how much of that the page has yet to see. */
export class Printout {
  /** Twice what is kept, so that making room is rare. */
  readonly #codes = new Uint8Array(2 * KEPT);
  #length = 0;
  #unseen = 0;
  #total = 0;

  get unseen(): number {
    return this.#unseen;
  }

  /** How much has been printed, whether kept or not. */
  get total(): number {
    return this.#total;
  }

  /** Whether its start may be missing from what is `kept`. */
  get isCut(): boolean {
    return this.#total >= KEPT;
  }

  add(codes: Uint8Array): void {
    this.#total += codes.length;
    const added = codes.subarray(-KEPT);
    if (this.#length + added.length > this.#codes.length) {
      this.#codes.copyWithin(0, this.#length - KEPT, this.#length);
      this.#length = KEPT;
    }
    this.#codes.set(added, this.#length);
    this.#length += added.length;
    this.#unseen = Math.min(this.#unseen + added.length, this.#length);
  }

  takeUnseen(): Uint8Array {
    const codes = this.#codes.slice(this.#length - this.#unseen, this.#length);
    this.#unseen = 0;
    return codes;
  }

  kept(): Uint8Array {
    return this.#codes.slice(Math.max(0, this.#length - KEPT), this.#length);
  }

  /** Drops all that was printed after `total` stood at this. */
  cutBackTo(total: number): void {
    this.#length = Math.max(0, this.#length - (this.#total - total));
    this.#total = total;
    this.#unseen = 0;
  }

  /** Makes all that is kept unseen again. */
  rewind(): void {
    this.#unseen = Math.min(this.#length, KEPT);
  }
}
