import fs from 'node:fs';
import { installDebianPackages } from './debian.js';
import { Failure, which } from './process.js';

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
  if (!installedChromium()) installDebianPackages(['chromium'], 'the browser tests');
  const browser = installedChromium();
  if (browser) return browser;
  const line =
    process.platform === 'darwin' ? 'brew install --cask google-chrome' : 'sudo apt-get install chromium';
  throw new Failure(`the browser tests need Chromium or Chrome. Set CHROME_PATH, or install one:\n  ${line}`);
}
