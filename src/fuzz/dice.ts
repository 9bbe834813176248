/** All of a case's chance. Fast-check's generators would cost more than the cases that they made. */
export class Dice {
  #state: number;

  /** The same numbers give the same throws. */
  constructor(...numbers: number[]) {
    this.#state = numbers.reduce((state, number) => mixed(state ^ mixed(number)) + GOLDEN, 0);
  }

  /** A whole number from 0 to `limit` - 1. */
  below(limit: number): number {
    this.#state = (this.#state + GOLDEN) | 0;
    return Math.floor((mixed(this.#state) / 2 ** 32) * limit);
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  /** From 1 to `most`, with every order of magnitude as likely as another. */
  size(most: number): number {
    return Math.round(most ** (this.below(1001) / 1000));
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)] as Item;
  }

  /** From `least` to `most` results of `make`. */
  some<Item>(least: number, most: number, make: () => Item): Item[] {
    return Array.from({ length: this.between(least, most) }, make);
  }
}

const GOLDEN = 0x9e3779b9;

/** MurmurHash3's finaliser. */
function mixed(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}
