// The command behind scripts/fuzz.
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { caseListLine } from '../oracle/cases.js';
import { describeMismatches, shortestOfEachCase, summarise } from '../oracle/check.js';
import { selectSets } from '../oracle/option-sets.js';
import { findGeneratedMismatches, shrinkMismatch } from './differential.js';
import { focuses, generateCase, isMalformed } from './generate.js';

const usage = `Usage: scripts/fuzz [FLAGS]

Compares vtc ($VTC, or build/bin/vtc) with the official compilers on generated templates, a third of them malformed.
A shrunk mismatch is printed as a line for the lists in tests/oracle/regressions/.

  -n, --count N       how many templates (default 1000)
      --seconds N     go on for this long instead
      --seed N        the first seed (default: a fresh one)
      --focus NAME    only ${Object.keys(focuses).join(', ')}
      --well-formed   leave out the malformed templates
  -s, --sets NAMES    option sets, as in scripts/compare (default all)
      --target v2|v3  only this version's sets
      --show N        how many mismatches to shrink and print (default 8)
      --list          print the templates, and compare nothing`;

const { values: flags } = parseArgs({
  options: {
    count: { type: 'string', short: 'n', default: '1000' },
    seconds: { type: 'string' },
    seed: { type: 'string', default: String(randomInt(2 ** 31)) },
    focus: { type: 'string' },
    'well-formed': { type: 'boolean' },
    sets: { type: 'string', short: 's', default: 'all' },
    target: { type: 'string' },
    show: { type: 'string', default: '8' },
    list: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  },
});

const batchSize = 2000;
const firstSeed = Number(flags.seed);

function* batches() {
  const deadline = flags.seconds ? Date.now() + 1000 * Number(flags.seconds) : Infinity;
  const endSeed = flags.seconds ? Infinity : firstSeed + Number(flags.count);
  for (let seed = firstSeed; seed < endSeed && Date.now() < deadline; seed += batchSize) {
    const seeds = Array.from({ length: Math.min(batchSize, endSeed - seed) }, (_, index) => seed + index);
    yield seeds
      .filter((each) => !(flags['well-formed'] && isMalformed(each)))
      .map((each) => generateCase(each, flags.focus));
  }
}

function compare() {
  const sets = selectSets(flags.sets, flags.target);
  const mismatches = [];
  let count = 0;
  for (const cases of batches()) {
    mismatches.push(...findGeneratedMismatches(cases, sets));
    count += cases.length;
    if (process.stderr.isTTY) process.stderr.write(`${count} templates\r`);
  }
  const unexplained = mismatches.filter(({ deviation }) => !deviation);
  const shrunk = shortestOfEachCase(unexplained).slice(0, Number(flags.show)).map(shrinkMismatch);
  if (shrunk.length > 0) console.log(`${describeMismatches(shrunk, shrunk.length)}\n`);
  console.log(`${count} templates from seed ${firstSeed}: ${summarise(mismatches)}`);
  process.exitCode = unexplained.length > 0 ? 1 : 0;
}

if (flags.help || (flags.focus && !(flags.focus in focuses))) {
  console.log(usage);
  process.exitCode = flags.help ? 0 : 2;
} else if (flags.list) {
  for (const cases of batches()) console.log(cases.map(({ source }) => caseListLine(source)).join('\n'));
} else {
  compare();
}
