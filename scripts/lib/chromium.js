import fs from 'node:fs';
import { Failure, run, say, which } from './process.js';

const MACOS_PATHS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];

function installedChromium() {
  return (
    process.env.CHROME_PATH ||
    which('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ||
    MACOS_PATHS.find((file) => fs.existsSync(file))
  );
}

/** @returns {string} The browser for the tests. Only root on a system with apt gets one installed. */
export function findChromium() {
  if (!installedChromium() && process.getuid?.() === 0 && which('apt-get')) {
    say("installing Debian's chromium for the browser tests");
    const env = { DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update'], { env, output: 'on-failure' });
    run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'], {
      env,
      output: 'on-failure',
    });
  }
  const browser = installedChromium();
  if (browser) return browser;
  const line =
    process.platform === 'darwin' ? 'brew install --cask google-chrome' : 'sudo apt-get install chromium';
  throw new Failure(`the browser tests need Chromium or Chrome. Set CHROME_PATH, or install one:\n  ${line}`);
}
