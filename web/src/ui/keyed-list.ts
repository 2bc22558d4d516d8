import { h } from './dom.ts';

export interface Keyed<Part> {
  /** Equal for two parts that would be drawn the same. */
  key: string;
  draw(): Part;
}

/** A list that leaves in place the parts that stay, which keeps their focus, scrolling and any drag. */
export class KeyedList<Part extends { element: HTMLElement }> {
  readonly element = h('div');
  private drawn = new Map<string, Part>();

  get parts(): Part[] {
    return [...this.drawn.values()];
  }

  show(items: Keyed<Part>[]): void {
    const next = new Map(items.map(({ key, draw }) => [key, this.drawn.get(key) ?? draw()]));
    for (const [key, { element }] of this.drawn) if (!next.has(key)) element.remove();
    this.drawn = next;
    for (const [index, { element }] of this.parts.entries()) {
      const there = this.element.children[index] ?? null;
      if (there !== element) this.element.insertBefore(element, there);
    }
  }
}
