// Judges MSL with the stand-in, on a folder of cases: npm run check:msl -- FOLDER [SUITE…]. See docs/msl.md.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { init, reflect } from '../../dist/index.js';
import { init as initTranslator } from '../../dist/translate.js';
import { Failure, main } from '../../scripts/lib/process.js';
import { installPackages } from '../../scripts/lib/tools.js';
import { initialBuffers, isPadding, readCases, wrongValue } from './cases.js';
import { hasAppleCompiler, judge } from './stand-in.js';
import { loadNaga, withUmber } from './translators.js';

const SUITES = ['real', 'modules', 'reports', 'execution', 'quirks'];
const USAGE = `usage: npm run check:msl -- FOLDER [${SUITES.join('|')}…] [--every N] [--only REGEX] [--show N] [--naga]`;

/** What there is to translate in a case. naga translates a whole module at once. */
function requestsOf(item, isNaga) {
  if (item.expect) {
    return /\benable\b[^;]*\bsubgroups\b/.test(item.code) ? [] : [{ ...item, buffers: initialBuffers(item) }];
  }
  if (!item.compiles) return [];
  return isNaga
    ? [item]
    : reflect(item.code).reflection.entryPoints.map(({ name }) => ({ ...item, entryPoint: name }));
}

function printGroups(label, outcomes, key) {
  const groups = new Map();
  for (const outcome of outcomes) {
    const kind = outcome[key]
      .split('\n')[0]
      .replace(/'[^']*'/g, '_')
      .slice(0, 120);
    groups.set(kind, [...(groups.get(kind) ?? []), outcome.request.test]);
  }
  for (const [kind, tests] of [...groups].sort(([, a], [, b]) => b.length - a.length)) {
    console.log(`${label} ${tests.length} × ${kind} (${tests.slice(0, 3).join(', ')})`);
  }
}

/** Returns whether the suite holds. naga may refuse what it likes. */
async function checkSuite(suite, cases, translator, { naga, show }) {
  const outcomes = cases
    .flatMap((item) => requestsOf(item, naga))
    .map((request) => ({ request, ...translator(request) }));
  const translated = outcomes.filter(({ code }) => code);
  for (const [index, { fault, buffers }] of (await judge(translated)).entries()) {
    const { request } = translated[index];
    // naga stores over padding, which says nothing of the stand-in.
    const reflection = naga && buffers && reflect(request.code).reflection;
    const isIgnored = (point, offset) => naga && isPadding(reflection, point, offset);
    translated[index].fault = fault ?? (buffers && wrongValue(request, buffers, isIgnored));
  }
  const refused = outcomes.filter(({ code }) => !code);
  const wrong = translated.filter(({ fault }) => fault);
  for (const { request, fault, code } of wrong.slice(0, Number(show))) {
    console.log(`--- ${request.test} ${request.entryPoint ?? ''}\n${fault}\n${code.slice(0, 4000)}`);
  }
  if (!naga) printGroups('refused', refused, 'refusal');
  printGroups('wrong', wrong, 'fault');
  console.log(
    `${suite}: ${translated.length - wrong.length} right, ${refused.length} refused, ${wrong.length} wrong`,
  );
  return wrong.length === 0 && (naga || refused.length === 0);
}

await main(async () => {
  const text = (fallback) => ({ type: 'string', default: fallback });
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { every: text('1'), only: text(''), show: text('1'), naga: { type: 'boolean' } },
  });
  const [given, ...chosen] = positionals;
  if (!given || !(values.every >= 1)) throw new Failure(USAGE);
  const folder = path.resolve(process.env.INIT_CWD ?? '.', given);
  await Promise.all([init(), initTranslator()]);
  if (values.naga) installPackages('test');
  const translator = values.naga ? await loadNaga() : withUmber;
  if (!values.naga && !hasAppleCompiler) console.log("There is no 'xcrun metal': only the stand-in judges.");

  const only = new RegExp(values.only);
  const verdicts = [];
  for (const suite of chosen.length > 0 ? chosen : SUITES) {
    const all = readCases(folder, suite);
    if (!all && chosen.length > 0) throw new Failure(`${folder} has no ${suite}.jsonl`);
    const cases = all?.filter(({ test }) => only.test(test)).filter((_, index) => index % values.every === 0);
    if (cases?.length > 0) verdicts.push(await checkSuite(suite, cases, translator, values));
  }
  if (verdicts.length === 0) throw new Failure(`${folder} has no such cases`);
  if (verdicts.includes(false)) throw new Failure('some cases fail');
});
