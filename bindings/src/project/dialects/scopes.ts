// The locals that are in scope, as a walk over a function's tokens comes upon them.

export class Scopes {
  /** The names of each open block. */
  readonly #blocks: string[][] = [];
  /** Parameters, and the variable of a `for`: they belong to the block that is about to open. */
  #next: string[] = [];
  /** How many of all those have each name. */
  readonly #counts = new Map<string, number>();

  get depth(): number {
    return this.#blocks.length;
  }

  has(name: string): boolean {
    return (this.#counts.get(name) ?? 0) > 0;
  }

  open(): void {
    this.#blocks.push(this.#next);
    this.#next = [];
  }

  close(): void {
    for (const name of this.#blocks.pop() ?? []) this.#count(name, -1);
  }

  /** Outside any block, this does nothing. */
  add(name: string): void {
    if (this.#blocks.at(-1)?.push(name)) this.#count(name, 1);
  }

  addToNext(name: string): void {
    this.#next.push(name);
    this.#count(name, 1);
  }

  #count(name: string, change: number): void {
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + change);
  }
}
