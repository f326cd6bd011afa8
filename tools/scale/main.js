// The command behind scripts/bench-scale.
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { projectRoot } from '../oracle/cases.js';
import { binary } from '../oracle/vtc.js';
import { fastestTimes, linkCopies, measureMemory } from './process.js';
import { writeSharedMixinProject } from './shared-mixin.js';

const usage = `Usage: scripts/bench-scale [FLAGS] [FOLDER]

Measures vtc ($VTC, or build/bin/vtc) as a process: its start-up time, the gain from a second thread, time and memory on
copies of a folder of templates (default corpus/real), and the audit of components that share one mixin.

      --files N       in the largest run on copies (default 100000)
      --components N  in the larger of the two runs with a mixin, which has a tenth as many members (default 10000)
      --mixin-only    leave out all but those two runs`;

// For ten times the input.
const mostGrowth = 12;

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

/**
 * @param {string} scratch
 * @param {number} components
 */
function reportSharedMixin(scratch, components) {
  const projects = [Math.ceil(components / 10), components].map((count, index) =>
    writeSharedMixinProject(join(scratch, `mixin${index}`), count),
  );
  const commands = projects.map(({ folder }) => [...audit, '--jobs=1', folder]);
  const times = fastestTimes(commands, 5);
  const memories = commands.map((command) => measureMemory(command, scratch).megabytes);
  for (const [index, project] of projects.entries()) {
    console.log(
      `audit: ${project.components} components that share a mixin with ${project.members} members in ` +
        `${times[index].toFixed(0)} ms and ${memories[index].toFixed(0)} MB`,
    );
  }
  const [time, memory] = [times, memories].map(([small, large]) => large / small);
  console.log(
    `audit: ten times both take ${time.toFixed(1)} times the time and ${memory.toFixed(1)} times the memory ` +
      `(target: at most ${mostGrowth})`,
  );
  if (Math.max(time, memory) > mostGrowth) process.exitCode = 1;
}

/**
 * @param {string} scratch
 * @param {string} templates A folder.
 * @param {number} files
 */
function reportCopies(scratch, templates, files) {
  const corpus = join(scratch, 'corpus');
  cpSync(realpathSync(templates), corpus, { recursive: true });
  const count = readdirSync(corpus, { recursive: true }).filter((name) => /\.(vue|html)$/i.test(String(name))).length;
  console.log(`${count} files`);
  reportGrowth(corpus, linkCopies(corpus, join(scratch, 'tenfold'), 10));

  const copies = Math.ceil(files / count);
  const largest = linkCopies(corpus, join(scratch, 'largest'), copies);
  for (const command of [compile, audit]) {
    const { milliseconds, megabytes } = measureMemory([...command, largest], scratch);
    console.log(
      `${command[1]}: ${copies * count} files in ${(milliseconds / 1000).toFixed(1)} s and ${megabytes.toFixed(0)} MB`,
    );
  }
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    files: { type: 'string', default: '100000' },
    components: { type: 'string', default: '10000' },
    'mixin-only': { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  },
});

if (flags.help || ![flags.files, flags.components].every((count) => /^[1-9]\d*$/.test(count))) {
  console.log(usage);
  process.exitCode = flags.help ? 0 : 2;
} else {
  const scratch = mkdtempSync(join(tmpdir(), 'vtc-scale-'));
  process.on('exit', () => rmSync(scratch, { recursive: true }));
  if (!flags['mixin-only']) {
    reportStartUp(scratch);
    reportCopies(scratch, positionals[0] ?? join(projectRoot, 'corpus/real'), Number(flags.files));
  }
  reportSharedMixin(scratch, Number(flags.components));
}
