// Measures the weights of optimize/weights.h, and what each kind of rewrite saves beside vtc's estimate of it.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ratioOf, typicalOf } from '../../web/runtime/statistics.js';
import { binary } from '../oracle/vtc.js';
import { withIsolatedPage } from '../runtime/isolated-page.js';
import { items, kinds, probes } from './samples.js';
import { timerIn } from './timing.js';

/** @import { Files } from '../apps/bundle.js' */
/** @typedef {Awaited<ReturnType<typeof timerIn>>} Timer */

const versions = /** @type {const} */ ([2, 3]);
const weighings = 5;
const { values: flags } = parseArgs({
  options: { rounds: { type: 'string', default: '15' }, help: { type: 'boolean' } },
});
if (flags.help) {
  console.log('Usage: scripts/bench-rewrites [--rounds N]\nSee docs/optimize.md. VTC and CHROMIUM name the programs.');
  process.exit(0);
}

/** @type {(args: string[], files: Files, version: number, file?: string) => any} */
function recordOf(args, files, version, file = 'src/App.vue') {
  const folder = mkdtempSync(join(tmpdir(), 'vtc-rewrites-'));
  try {
    mkdirSync(join(folder, 'src'));
    const manifest = JSON.stringify({ dependencies: { vue: version === 2 ? '2.7.16' : '3.5.48' } });
    for (const [name, text] of Object.entries({ ...files, 'package.json': manifest }))
      writeFileSync(join(folder, name), text);
    const words = [...args, '--items', `${items}`, '--format', 'jsonl', file];
    const { stdout, stderr, error } = spawnSync(binary, words, { cwd: folder, encoding: 'utf8' });
    if (!stdout) throw new Error(`cannot run ${binary} (build it, or set VTC): ${error?.message ?? stderr}`);
    return JSON.parse(stdout);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @type {(files: Files, edits: any[]) => Files} */
function edited(files, edits) {
  const result = { ...files };
  for (const { file, start, end, text } of edits.toReversed())
    result[file] = result[file].slice(0, start.offset) + text + result[file].slice(end.offset);
  return result;
}

/** @type {(less: number[], more: number[]) => number} */
const typicalDifference = (less, more) => typicalOf(more.map((sample, round) => sample - less[round]));

/** @type {(nanoseconds: number) => string} */
const microseconds = (nanoseconds) => `${(nanoseconds / 1000).toFixed(1)} µs`;

/** @type {(time: Timer) => Promise<void>} */
async function printKinds(time) {
  console.log('| Rewrite | Vue | Before | After | Saved | Estimated | Verdict |\n|---|---|---|---|---|---|---|');
  for (const [id, files] of Object.entries(kinds)) {
    for (const version of versions) {
      const { rewrites } = recordOf(['optimize', '--all', '--target', `v${version}`], files, version);
      const rewrite = rewrites.find((/** @type {any} */ each) => each.id === id);
      if (!rewrite) continue;
      const [before, after] = await time([files, edited(files, rewrite.edits)], version);
      const times = [
        typicalOf(before),
        typicalOf(after),
        typicalDifference(after, before),
        rewrite.time[`v${version}`],
      ];
      console.log(
        `| \`${id}\` | ${[version, ...times.map(microseconds), ratioOf(before, after).verdict].join(' | ')} |`,
      );
    }
  }
}

/** @type {(version: 2 | 3) => { work: string, apps: Files[], units: number, others: Record<string, number> }[]} */
function probesOn(version) {
  /** @type {(files: Files, file?: string) => Record<string, number>} */
  const costOf = (files, file) => recordOf(['explain'], files, version, file).cost[`v${version}`];
  return Object.entries(probes).flatMap(([work, pairs]) => {
    const pair = pairs.find((each) => (each.version ?? version) === version);
    if (!pair) return [];
    const [from, to] = [costOf(pair.less), costOf(pair.more)];
    const inChild = work === 'childRenders' ? costOf(pair.more, 'src/Child.vue') : { created: 0, patched: 0 };
    const extra = (/** @type {string} */ kind) => to[kind] - from[kind] + inChild[kind] * (pair.units ?? 0);
    const others = { created: extra('created'), patched: extra('patched') };
    return [{ work, apps: [pair.less, pair.more], units: pair.units ?? extra(work), others }];
  });
}

/**
 * The engine optimises each mounted copy in its own way, so the whole is done several times.
 * @type {(time: Timer, version: 2 | 3) => Promise<Record<string, number>[]>}
 */
async function weightsOn(time, version) {
  const pairs = probesOn(version);
  const allApps = pairs.flatMap(({ apps }) => apps);
  const runs = [];
  while (runs.length < weighings) {
    const samples = await time(allApps, version);
    /** @type {Record<string, number>} */
    const weights = {};
    for (const [index, { work, units, others }] of pairs.entries()) {
      const known = Object.entries(others).reduce((sum, [kind, count]) => sum + count * (weights[kind] ?? 0), 0);
      weights[work] = (typicalDifference(samples[2 * index], samples[2 * index + 1]) - known) / units;
    }
    runs.push(weights);
  }
  return runs;
}

/** @type {(runs: Record<string, number>[], work: string) => string} */
function medianAndRange(runs, work) {
  const sorted = runs.map((weights) => Math.round(weights[work])).sort((left, right) => left - right);
  return work in runs[0] ? `${sorted[weighings >> 1]} ns (${sorted[0]} to ${sorted.at(-1)})` : '';
}

/** @type {(time: Timer) => Promise<void>} */
async function printWeights(time) {
  const columns = [await weightsOn(time, 2), await weightsOn(time, 3)];
  console.log('\n| Work | Vue 2 | Vue 3 |\n|---|---|---|');
  for (const work of Object.keys(probes))
    console.log(`| ${work} | ${columns.map((runs) => medianAndRange(runs, work)).join(' | ')} |`);
}

await withIsolatedPage(async (page) => {
  const time = await timerIn(page, Number(flags.rounds));
  await printKinds(time);
  await printWeights(time);
});
