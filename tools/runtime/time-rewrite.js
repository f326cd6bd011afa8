// Times a template before and after a rewrite, interleaved and on the same data, as `vtc-bench --runtime` times its
// ablations. Usage: node tools/runtime/time-rewrite.js [FLAGS] BEFORE AFTER [BEFORE AFTER...]
//   --items N, --conditions true|false, --changes shown|none, --rounds N   as for vtc-bench
//   --data JSON                                                            members that replace the made-up ones
import { build } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { dataFor, programsOf } from '../../web/runtime/plan.js';
import { ratioOf, typicalOf } from '../../web/runtime/statistics.js';
import { formatDuration } from '../../web/ui/quantities.js';
import { binary } from '../oracle/vtc.js';
import { guestScripts } from './guest-scripts.js';
import { withIsolatedPage } from './isolated-page.js';

/** @import { Plan, Samples } from '../../web/runtime/runtime.js' */

const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    items: { type: 'string', default: '3' },
    conditions: { type: 'string', default: 'true' },
    changes: { type: 'string', default: 'shown' },
    rounds: { type: 'string', default: '20' },
    data: { type: 'string', default: '{}' },
  },
});
if (files.length === 0 || files.length % 2 !== 0) throw new Error('name templates in pairs: BEFORE AFTER');

/** @type {(file: string, stage: string) => Plan['programs']} Those of the versions that accept it. */
function programsIn(file, stage) {
  const options = ['--option', 'v3.mode=function', '--option', 'v3.comments=false'];
  const { stdout, stderr } = spawnSync(binary, ['compile', '--format', 'jsonl', ...options, file], {
    encoding: 'utf8',
  });
  if (!stdout) throw new Error(`${binary} did not compile ${file}: ${stderr}`);
  const records = stdout.trim().split('\n');
  const [v2, v3] = records.map((line) => JSON.parse(line)).map((record) => record.errors?.length === 0 && record);
  const programs = Object.entries(programsOf({ v2, v3: v3.code }));
  return Object.fromEntries(programs.map(([version, program]) => [`${version} ${stage}`, program]));
}

/** @type {(before: string, after: string) => Plan} */
function planFor(before, after) {
  const programs = { ...programsIn(before, 'before'), ...programsIn(after, 'after') };
  const scenario = { items: Number(flags.items), conditions: flags.conditions === 'true' };
  const { data, changing } = dataFor(Object.values(programs), scenario);
  return {
    programs,
    data: { ...data, ...JSON.parse(flags.data) },
    changing: flags.changes === 'shown' ? changing : [],
  };
}

/** @type {(samples: Samples) => void} */
function print(samples) {
  const percent = new Intl.NumberFormat('en', { style: 'percent', signDisplay: 'exceptZero' });
  for (const version of ['v2', 'v3']) {
    const [before, after] = [samples[`${version} before`], samples[`${version} after`]];
    if (!before || !after) continue;
    for (const operation of /** @type {const} */ (['mount', 'update'])) {
      const { ratio, low, high, verdict } = ratioOf(before[operation], after[operation]);
      const times = [before, after].map((each) => formatDuration(typicalOf(each[operation])));
      const [change, ...range] = [ratio, low, high].map((each) => percent.format(each - 1));
      console.log(`  ${version} ${operation}: ${times.join(' -> ')}, ${change} (${range.join(' to ')}), ${verdict}`);
    }
    if (before.rendered.digest !== after.rendered.digest) console.log(`  ${version} renders other elements or text`);
  }
}

const pageModule = `
  import { finished, sampleInSteps } from './measurement.js';
  import { Sandbox } from './sandbox.js';
  const sandbox = new Sandbox(${JSON.stringify(await guestScripts())}, document.body);
  globalThis.sample = (plan, rounds) => finished(sampleInSteps(sandbox, plan, rounds));`;
const resolveDir = fileURLToPath(new URL('../../web/runtime', import.meta.url));
const { outputFiles } = await build({ stdin: { contents: pageModule, resolveDir }, bundle: true, write: false });

await withIsolatedPage(async (page) => {
  await page.addScriptTag({ content: outputFiles[0].text });
  for (let index = 0; index < files.length; index += 2) {
    const [before, after] = files.slice(index);
    console.log(`${before} -> ${after}`);
    print(await page.evaluate(`sample(${JSON.stringify(planFor(before, after))}, ${Number(flags.rounds)})`));
  }
});
