import { after } from 'node:test';
import { ROOT } from '../../scripts/lib/process.js';
import { serve } from './server.js';

/**
 * An empty page in `browser`, from a server of the whole repository. Both end with the test file.
 * `inPage(file, name, argument)` calls an export of a module in test/browser/pages.
 */
export async function openRepositoryPage(browser) {
  const server = await serve(ROOT, { files: { '/index.html': '<!doctype html><title>Tests</title>' } });
  after(async () => {
    await browser.close();
    server.close();
  });
  const page = await browser.newPage();
  await page.goto(server.url);
  const call = async ([url, name, argument]) => (await import(url))[name](argument);
  const inPage = (file, name, argument) =>
    page.evaluate(call, [`/test/browser/pages/${file}`, name, argument]);
  return { page, url: server.url, inPage };
}
