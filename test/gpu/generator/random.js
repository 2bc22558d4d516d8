/** A seeded source of choices: a Weyl sequence, scrambled. */
export class Random {
  #state;

  constructor(seed) {
    this.#state = Math.imul(seed, 0x2c1b3c6d);
  }

  word() {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = this.#state;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }

  /** From `low` to `high`, both included. */
  between(low, high) {
    return low + (this.word() % (high - low + 1));
  }

  chance(probability) {
    return this.word() < probability * 2 ** 32;
  }

  pick(items) {
    return items[this.word() % items.length];
  }

  some(low, high, make) {
    return Array.from({ length: this.between(low, high) }, (_, index) => make(index));
  }

  shuffled(items) {
    return items
      .map((item) => [this.word(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  }

  /** Tries `[weight, attempt]` pairs at random until an attempt returns something. One of them always must. */
  firstOf(choices) {
    const total = choices.reduce((sum, [weight]) => sum + weight, 0);
    for (;;) {
      let ticket = this.word() % total;
      const [, attempt] = choices.find(([weight]) => {
        ticket -= weight;
        return ticket < 0;
      });
      const result = attempt();
      if (result) return result;
    }
  }

  /** Edge cases, small numbers and noise, in equal parts. */
  interestingWord() {
    const edges = [0, 0, 1, 31, 32, 33, 0xffff, 0x7fffffff, 0x80000000, 0x80000001, 0xfffffffe, 0xffffffff];
    return this.pick([this.pick(edges), this.between(0, 9), this.word()]);
  }
}
