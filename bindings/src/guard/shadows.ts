// Gets between an application and WebGPU, one object at a time. Prototypes are never touched.

/** Handles one call. `proceed` makes the call that the application asked for. */
export type Interceptor = (args: unknown[], proceed: () => unknown) => unknown;

export class Shadows {
  #isActive = true;
  readonly #restorers: (() => void)[] = [];

  /** Shadows a method of an object, if it has one, until `remove`. */
  intercept(object: object, method: string, interceptor: Interceptor): void {
    const own = Object.getOwnPropertyDescriptor(object, method);
    const wrapper = this.interceptForLife(object, method, interceptor);
    this.#restorers.push(() => {
      // Another tool's wrapper may now be around this one, which then stays and only passes calls on.
      if (Reflect.get(object, method) !== wrapper) return;
      if (own) Object.defineProperty(object, method, own);
      else Reflect.deleteProperty(object, method);
    });
  }

  /** The same for objects that come and go, and so must not be held on to. After `remove` it passes calls on. */
  interceptForLife(object: object, method: string, interceptor: Interceptor): unknown {
    if (typeof Reflect.get(object, method) !== 'function') return undefined;
    const own = Object.getOwnPropertyDescriptor(object, method)?.value;
    const shadows = this;
    function wrapper(this: unknown, ...args: unknown[]): unknown {
      // Looked up each time, for tools that wrap the prototype later.
      const original = own ?? Reflect.get(Object.getPrototypeOf(object), method, object);
      const proceed = () => Reflect.apply(original, this, args);
      return shadows.#isActive && this === object ? interceptor(args, proceed) : proceed();
    }
    Object.defineProperty(object, method, { value: wrapper, configurable: true, writable: true });
    return wrapper;
  }

  get isActive(): boolean {
    return this.#isActive;
  }

  remove(): void {
    this.#isActive = false;
    for (const restore of this.#restorers.splice(0)) restore();
  }
}

/** Passes on a result, after showing it to `see` if it is an object or promises one. */
export function observe(result: unknown, see: (created: object) => void): unknown {
  if (result instanceof Promise) return result.then((created) => observe(created, see));
  if (typeof result === 'object' && result !== null) see(result);
  return result;
}

/** An interceptor that only looks at what a call creates. */
export function afterwards(see: (created: object, argument: unknown) => void): Interceptor {
  return ([argument], proceed) => observe(proceed(), (created) => see(created, argument));
}

/** What cannot be read is let through. If that is the application's fault, WebGPU will throw for it. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function refuseIterator(iterable: Iterable<unknown>): void {
  if ('next' in iterable) throw new Error('reading an iterator would leave nothing for WebGPU');
}

export function labelOf(labelled: unknown): string {
  return `${(labelled as { label?: string } | null | undefined)?.label ?? ''}`;
}
