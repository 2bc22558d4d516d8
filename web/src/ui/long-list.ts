import { fill } from './dom.ts';
import { note } from './widgets.ts';

/** A few more rows than the drawer has room for. */
const STEP = 8;

/** A scrolling list that is made again after each edit, and so draws only as far as it has been scrolled. */
export class LongList {
  private readonly end = note('');
  private readonly observer: IntersectionObserver;
  private rows: (() => HTMLElement)[] = [];
  private wanted = STEP;

  constructor(private readonly element: HTMLElement) {
    this.observer = new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting && this.extend(), {
      root: element,
    });
    element.addEventListener('scroll', () => {
      if (element.scrollTop === 0) this.wanted = STEP;
    });
  }

  show(rows: (() => HTMLElement)[]): void {
    this.rows = rows;
    fill(this.element);
    this.drawUpTo(this.wanted);
  }

  private extend(): void {
    this.wanted = this.element.childElementCount - 1 + STEP;
    this.drawUpTo(this.wanted);
  }

  private drawUpTo(count: number): void {
    const { element, end, rows, observer } = this;
    observer.disconnect();
    end.remove();
    element.append(...rows.slice(element.childElementCount, count).map((draw) => draw()));
    if (rows.length <= count) return;
    end.textContent = `And ${rows.length - count} more.`;
    element.append(end);
    observer.observe(end);
  }
}
