// Prints the longest task that the page's thread runs after each key typed into a 5,000-line shader.
// Each key leaves the shader valid, and is followed by a pause in which it is checked and the pane redrawn.
import { closePages, linkTo, shows, startSite, stopSite, visit } from '../browser/playground/site.js';

const KEYS = 20;
const PAUSE_MS = 700;

const helper = (index) => `fn step${index}(x: f32) -> f32 {
  let y = sin(x) * ${index}.5;
  return ${index % 20 ? `step${index - 1}(y)` : 'y'};
}
`;
const source = `${Array.from({ length: 1000 }, (_, index) => helper(index)).join('\n')}
@group(0) @binding(0) var<uniform> gain: f32;
@fragment fn main() -> @location(0) vec4f { return vec4f(step999(gain)); }
// `;

/** In processor time, which other work on the machine disturbs less than it does the clock. */
async function longestTaskAfterKey(page) {
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await page.keyboard.press('a');
  await page.waitForTimeout(PAUSE_MS);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ args }) => args.data?.type === 'keydown');
  const tasks = traceEvents.filter(
    (event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid,
  );
  return Math.max(...tasks.map(({ tdur = 0 }) => tdur)) / 1000;
}

await startSite();
try {
  for (const pane of ['preview', 'spirv', 'reflection', 'pipeline']) {
    const site = await visit(linkTo({ source, pane }));
    await shows(site.$('#verdict'), /Valid/);
    await site.$('#editor .cm-content').focus();
    await site.keys.press('ControlOrMeta+End');
    await site.page.waitForTimeout(3000);
    const times = [];
    for (let key = 0; key < KEYS; key++) times.push(await longestTaskAfterKey(site.page));
    times.sort((a, b) => a - b);
    console.log(`${pane}: median ${times[KEYS / 2].toFixed(1)} ms, worst ${times.at(-1).toFixed(1)} ms`);
    await closePages();
  }
} finally {
  await stopSite();
}
