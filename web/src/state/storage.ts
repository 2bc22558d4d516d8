/** Storage can be full, or switched off, in which case even naming it throws. */
export function tryStorage<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
