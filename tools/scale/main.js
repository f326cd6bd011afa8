// The command behind scripts/bench-scale.
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { projectRoot } from '../oracle/cases.js';
import { binary } from '../oracle/vtc.js';
import { fastestTimes, linkCopies, measureMemory } from './process.js';

const usage = `Usage: scripts/bench-scale [--files N] [FOLDER]

Measures vtc ($VTC, or build/bin/vtc) as a process: its start-up time, the gain from a second thread, and time and memory
on copies of a folder of templates (default corpus/real). --files is the size of the largest run (default 100000).`;

const compile = [binary, 'compile', '--format', 'jsonl'];
const audit = [binary, 'audit', '--format', 'jsonl'];

/** @param {string} scratch */
function reportStartUp(scratch) {
  const file = join(scratch, 'small.vue');
  writeFileSync(file, '<template><p :title="a">{{ b }}</p></template>');
  const [empty, small] = fastestTimes([['/bin/true'], [...compile, file]], 200);
  console.log(`one small file: ${small.toFixed(2)} ms, against ${empty.toFixed(2)} ms for an empty process`);
}

/**
 * @param {string} corpus
 * @param {string} tenfold
 */
function reportGrowth(corpus, tenfold) {
  for (const command of [compile, audit]) {
    const runs = [
      [corpus, '--jobs=1'],
      [tenfold, '--jobs=1'],
      [tenfold, '--jobs=2'],
    ];
    const [once, tenTimes, onTwo] = fastestTimes(
      runs.map((args) => [...command, ...args]),
      7,
    );
    console.log(
      `${command[1]}: ${once.toFixed(0)} ms on one thread; ten times the files take ${(tenTimes / once).toFixed(1)} times as long; ` +
        `two threads are ${(tenTimes / onTwo).toFixed(2)} times as fast`,
    );
  }
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { files: { type: 'string', default: '100000' }, help: { type: 'boolean', short: 'h' } },
});

if (flags.help) {
  console.log(usage);
} else {
  const scratch = mkdtempSync(join(tmpdir(), 'vtc-scale-'));
  process.on('exit', () => rmSync(scratch, { recursive: true }));
  const corpus = join(scratch, 'corpus');
  cpSync(realpathSync(positionals[0] ?? join(projectRoot, 'corpus/real')), corpus, { recursive: true });
  const count = readdirSync(corpus, { recursive: true }).filter((name) => /\.(vue|html)$/i.test(String(name))).length;
  console.log(`${count} files`);
  reportStartUp(scratch);
  reportGrowth(corpus, linkCopies(corpus, join(scratch, 'tenfold'), 10));

  const copies = Math.ceil(Number(flags.files) / count);
  const largest = linkCopies(corpus, join(scratch, 'largest'), copies);
  for (const command of [compile, audit]) {
    const { milliseconds, megabytes } = measureMemory([...command, largest], scratch);
    console.log(
      `${command[1]}: ${copies * count} files in ${(milliseconds / 1000).toFixed(1)} s and ${megabytes.toFixed(0)} MB`,
    );
  }
}
