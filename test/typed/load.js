import { init, reflect } from '../../dist/index.js';
import { typedModule } from '../../dist/typed.js';

await init();

export function reflectionOf(code) {
  const { ok, diagnostics, reflection } = reflect(code);
  if (!ok) throw new Error(`${diagnostics[0].message}\n${code}`);
  return reflection;
}

/** Generates the typed module of `code`, and imports it. */
export function loadTyped(code) {
  const runtime = new URL('../../dist/runtime.js', import.meta.url).href;
  const { js } = typedModule(code, reflectionOf(code), { runtime });
  return import(`data:text/javascript,${encodeURIComponent(js)}`);
}
