// Seeded random choices.
export class Dice {
  #state;

  constructor(seed) {
    this.#state = Math.imul(seed, 0x9e3779b9);
  }

  /** From 0 up to 1, by the Mulberry32 sequence. */
  share() {
    let bits = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  chance(probability) {
    return this.share() < probability;
  }

  /** To three decimals, which keeps a failing scene readable. */
  between(low, high) {
    return Math.round((low + (high - low) * this.share()) * 1000) / 1000;
  }

  whole(low, high) {
    return low + Math.floor((high - low + 1) * this.share());
  }

  pick(items) {
    return items[this.whole(0, items.length - 1)];
  }

  several(low, high, make) {
    return Array.from({ length: this.whole(low, high) }, make);
  }
}
