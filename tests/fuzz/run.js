// Runs the libFuzzer targets of a build folder. Usage: run.js [--replay | --seconds N] BUILD [TARGET...]
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { projectRoot } from '../../tools/oracle/cases.js';
import { seedKinds, writeSeeds } from './seeds.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { replay: { type: 'boolean' }, seconds: { type: 'string', default: '900' } },
});
const [build, ...named] = positionals;

/** Each seed once, with no mutation. */
function replay(program, seeds) {
  const { status, stderr } = spawnSync(program, readdirSync(seeds), {
    cwd: seeds,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) console.error(stderr?.slice(stderr.lastIndexOf('Running:')));
  return status === 0;
}

function fuzz(program, seeds, target) {
  const [grown, findings] = [join(build, 'grown', target), join(build, 'findings')];
  for (const folder of [grown, findings]) mkdirSync(folder, { recursive: true });
  const options = [
    `-max_total_time=${flags.seconds}`,
    '-max_len=4096',
    '-timeout=60',
    '-verbosity=0',
    '-print_final_stats=1',
    `-dict=${join(projectRoot, 'tests/fuzz/template.dict')}`,
    `-artifact_prefix=${findings}/${target}-`,
  ];
  return spawnSync(program, [grown, seeds, ...options], { stdio: 'inherit' }).status === 0;
}

const unknown = named.find((target) => !(target in seedKinds));
if (unknown) {
  console.error(`unknown target '${unknown}'; choose from ${Object.keys(seedKinds).join(', ')}`);
  process.exit(2);
}

writeSeeds(build, flags.replay ? 100 : 1000);
for (const target of named.length > 0 ? named : Object.keys(seedKinds)) {
  const program = join(projectRoot, build, 'bin', `${target}_fuzzer`);
  const passed = (flags.replay ? replay : fuzz)(program, join(build, 'seeds', seedKinds[target]), target);
  console.log(`${target}: ${passed ? 'no finding' : 'FAILED'}`);
  if (!passed) process.exitCode = 1;
}
