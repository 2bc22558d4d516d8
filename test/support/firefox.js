import puppeteer from 'puppeteer-core';
import { firefoxProgram, lavapipeEnvironment } from '../../scripts/lib/tools.js';

/** A headless Firefox, which the caller closes. Puppeteer drives it, since Playwright needs a Firefox of its own. */
export function launchFirefox({ webgpu = false } = {}) {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxProgram(),
    timeout: 120_000,
    ...(webgpu && {
      env: { ...process.env, ...lavapipeEnvironment() },
      extraPrefsFirefox: { 'dom.webgpu.enabled': true, 'gfx.webgpu.ignore-blocklist': true },
    }),
  });
}
