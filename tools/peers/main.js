// The command behind scripts/compare-peers.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { projectRoot } from '../oracle/cases.js';
import { median } from '../scale/process.js';
import { floor, nativePeers, officialCompilers, ownPipelines, wasmPipelines } from './contenders.js';
import { withoutFatalTemplates } from './native-compilers.js';
import { loadTemplates, wrapTemplates } from './workload.js';

const usage = `Usage: scripts/compare-peers [FLAGS] [PATH...]

Times vtc ($VTC, or build/bin/vtc) beside the official compilers, vize and fervid, on one thread and in interleaved
rounds. vtc is timed as a whole process; the others are warm and in memory. The default path is corpus/real.

  --rounds N  timed rounds, after two to warm up (default 7)
  --wrap N    templates in each file (default 10); a list such as 10,1 gives a result for each
  --wasm      time the npm module of 'scripts/build npm' in this process, in place of the program
  --json      print each result as a line of JSON`;

const warmUpRounds = 2;

/**
 * The seconds that each contender took in each round. Interleaving gives all the same share of any disturbance.
 * @param {import('./contenders.js').Contender[]} contenders
 * @param {number} rounds
 */
function timeRounds(contenders, rounds) {
  /** @type {number[][]} */
  const seconds = contenders.map(() => []);
  for (let round = -warmUpRounds; round < rounds; round++) {
    if (process.stderr.isTTY) process.stderr.write(round < 0 ? '\rWarming up' : `\rRound ${round + 1} of ${rounds}`);
    contenders.forEach(({ time }, index) => {
      const milliseconds = time();
      if (round >= 0) seconds[index].push(milliseconds / 1000);
    });
  }
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  return seconds;
}

/**
 * @param {import('./workload.js').Template[]} templates
 * @param {{rounds: number, wrap: number, wasm?: boolean}} settings
 * @param {string} folder
 */
async function measure(templates, { rounds, wrap, wasm }, folder) {
  const timed = wrapTemplates(templates, wrap);
  const bytes = timed.reduce((sum, source) => sum + Buffer.byteLength(source), 0);
  const own = wasm ? await wasmPipelines(templates, timed) : ownPipelines(templates, timed, folder);
  const contenders = [...own, ...officialCompilers(timed), ...nativePeers(templates, timed), floor(templates)];
  const seconds = timeRounds(contenders, rounds);

  const peers = contenders.map(({ name, target, exactShare }, index) => {
    const ownSeconds = seconds[own.findIndex((pipeline) => pipeline.target === target)];
    const ratios = seconds[index].map((time, round) => time / ownSeconds[round]);
    const spread = { ratio: median(ratios), lowestRatio: Math.min(...ratios), highestRatio: Math.max(...ratios) };
    const megabytesPerSecond = bytes / median(seconds[index]) / 1e6;
    return { name, megabytesPerSecond, exactShare, ...(index >= own.length && spread) };
  });
  return { templates: templates.length, files: timed.length, bytes, rounds, peers };
}

/** @param {Awaited<ReturnType<typeof measure>>} results */
function printTable({ templates, files, bytes, rounds, peers }) {
  console.log(
    `${templates} templates in ${files} files, ${(bytes / 1e6).toFixed(2)} MB; medians of ${rounds} rounds\n`,
  );
  const rows = peers.map(({ name, megabytesPerSecond, exactShare, ratio, lowestRatio, highestRatio }) => [
    name,
    megabytesPerSecond.toFixed(1),
    ratio ? `${ratio.toFixed(1)}x` : '',
    ratio ? `${lowestRatio?.toFixed(1)} to ${highestRatio?.toFixed(1)}` : '',
    exactShare === undefined ? '' : `${(100 * exactShare).toFixed(1)}%`,
  ]);
  for (const [name, ...figures] of [['Compiler', 'MB/s', 'vtc is faster by', 'Range', 'Exact outputs'], ...rows]) {
    console.log(
      (name.padEnd(38) + figures.map((figure, column) => figure.padStart(column ? 18 : 8)).join('')).trimEnd(),
    );
  }
}

/** @type {(flag: string, text: string) => number} */
function wholeNumber(flag, text) {
  const value = Number(text);
  if (!Number.isInteger(value) || value < 1) throw new Error(`--${flag} takes a whole number above 0`);
  return value;
}

async function main() {
  const { values: flags, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: 'string', default: '7' },
      wrap: { type: 'string', default: '10' },
      wasm: { type: 'boolean' },
      json: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (flags.help) return console.log(usage);
  const rounds = wholeNumber('rounds', flags.rounds);
  const layouts = flags.wrap.split(',').map((wrap) => wholeNumber('wrap', wrap));
  const corpus = ['corpus/real', 'corpus'].map((path) => join(projectRoot, path)).filter(existsSync);
  const templates = withoutFatalTemplates(loadTemplates(positionals.length > 0 ? positionals : corpus.slice(0, 1)));
  if (templates.length === 0) throw new Error('there is no template that both official compilers accept');

  for (const [index, wrap] of layouts.entries()) {
    const folder = mkdtempSync(join(tmpdir(), 'vtc-peers-'));
    try {
      const results = await measure(templates, { rounds, wrap, wasm: flags.wasm }, folder);
      if (index > 0 && !flags.json) console.log();
      if (flags.json) console.log(JSON.stringify(results));
      else printTable(results);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}

try {
  await main();
} catch (error) {
  console.error(`compare-peers: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
