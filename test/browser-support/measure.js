// Measures again what browsers refuse, and prints where `lint` says otherwise.
//   npm run browsers -- chrome firefox
import { init, lint } from '../../dist/editor.js';
import { Failure, main } from '../../scripts/lib/process.js';
import { openBrowser } from './browsers.js';
import { DEVICE_PROBES, F16_PROBES, GROWING_PROBES, largestAccepted, PROBES } from './probes.js';

async function countDisagreements(name, browser) {
  const foresees = (code) =>
    lint(code, { browsers: [name] }).diagnostics.some((each) => each.code === 'browser-support');
  let count = 0;
  const disagree = (text) => console.log(`  ${++count}. ${text}`);

  for (const code of [...PROBES, ...(browser.features.includes('shader-f16') ? F16_PROBES : [])]) {
    const error = await browser.errorOf(code);
    if (Boolean(error) !== foresees(code)) disagree(`${error ? 'refuses' : 'now accepts'}: ${code}`);
  }
  for (const code of DEVICE_PROBES) {
    const error = await browser.errorOf(code);
    if (!error && foresees(code)) disagree(`now accepts: ${code}`);
    if (error && !foresees(code)) console.log(`  refuses, perhaps only on this GPU: ${code}`);
  }
  for (const [shape, { most, source, needsPipeline }] of Object.entries(GROWING_PROBES)) {
    const expected = await largestAccepted(most, (n) => !foresees(source(n)));
    if (needsPipeline) {
      if (expected < most && !(await browser.errorOf(source(expected + 1), true)))
        disagree(`now accepts ${expected + 1} ${shape}`);
      continue;
    }
    const found = await largestAccepted(most, async (n) => !(await browser.errorOf(source(n))));
    if (found !== expected) disagree(`accepts ${found} ${shape}, not ${expected}`);
  }
  return count;
}

await main(async () => {
  await init();
  let total = 0;
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : ['chrome', 'firefox']) {
    lint('', { browsers: [name] }); // Refuses an unknown name.
    const browser = await openBrowser(name);
    console.log(`${browser.agent}, on ${new Date().toISOString().slice(0, 10)}`);
    total += await countDisagreements(name, browser).finally(browser.close);
  }
  if (total > 0) throw new Failure(`${total} facts in src/lint/browsers/facts.h are out of date`);
  console.log('Every fact holds.');
});
