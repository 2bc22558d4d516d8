// Prints the processor time that the page's thread spends on each key typed into a 5,000-line shader.
// Each key leaves the shader valid, and is followed by a pause in which it is checked and the pane redrawn.
import { closePages, linkTo, shows, startSite, stopSite, visit } from './site.js';

const KEYS = 30;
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

await startSite();
try {
  for (const pane of ['preview', 'spirv', 'reflection', 'pipeline']) {
    const site = await visit(linkTo({ source, pane }));
    await shows(site.$('#verdict'), /Valid/);
    await site.$('#editor .cm-content').focus();
    await site.keys.press('ControlOrMeta+End');
    await site.page.waitForTimeout(3000);
    const session = await site.page.context().newCDPSession(site.page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busy = async () => {
      const { metrics } = await session.send('Performance.getMetrics');
      return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
    };
    const times = [];
    for (let key = 0; key < KEYS; key++) {
      const before = await busy();
      await site.keys.press('a');
      await site.page.waitForTimeout(PAUSE_MS);
      times.push((await busy()) - before);
    }
    times.sort((a, b) => a - b);
    console.log(`${pane}: median ${times[KEYS / 2].toFixed(1)} ms, worst ${times.at(-1).toFixed(1)} ms`);
    await closePages();
  }
} finally {
  await stopSite();
}
