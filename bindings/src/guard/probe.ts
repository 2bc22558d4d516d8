// Asks the browser whether it refuses a call.

export interface ErrorScopes {
  pushErrorScope(filter: 'validation' | 'internal'): void;
  popErrorScope(): Promise<unknown>;
}

/** Makes a call once more, in scopes of its own, so that the application's scopes see what they would have. */
export async function refusesCall(device: ErrorScopes, call: () => unknown): Promise<boolean> {
  device.pushErrorScope('internal');
  device.pushErrorScope('validation');
  let errors: Promise<unknown>[];
  try {
    call();
  } finally {
    errors = [device.popErrorScope(), device.popErrorScope()];
  }
  return (await Promise.all(errors)).some(Boolean);
}
