// The command behind scripts/compare.
import { parseArgs } from 'node:util';
import { loadCases, loadEdgeCases } from './cases.js';
import { describeMismatches, findMismatches, summarise } from './check.js';
import { bareTemplates } from './cut.js';
import { compileOfficially } from './official.js';
import { allSets, selectSets } from './option-sets.js';

const usage = `Usage: scripts/compare [FLAGS] [PATH...]

Compares vtc ($VTC, or build/bin/vtc) with the official compilers. A path is a .vue or .html file, a folder of them,
or a .txt list with one template a line.

  -t, --template TEXT  a template to compare; may be repeated
      --edge           add the exact cases of tests/cases/edge-templates.json
      --bare           compare the template blocks of .vue files as bare templates
  -s, --sets NAMES     main (default), further, all, trees (syntax trees), or a comma-separated list of:
                       ${allSets.map(({ name }) => name).join(' ')}
      --target v2|v3   only this version's sets
      --show N         how many mismatches to print, shortest first (default 10)
      --official       print what the official compilers give, and do not run vtc`;

const { values: flags, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    template: { type: 'string', short: 't', multiple: true, default: [] },
    edge: { type: 'boolean' },
    bare: { type: 'boolean' },
    sets: { type: 'string', short: 's', default: 'main' },
    target: { type: 'string' },
    show: { type: 'string', default: '10' },
    official: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  },
});

/** @returns {import('./cases.js').Case[]} */
function selectCases() {
  const files = paths.flatMap((path) => loadCases(path));
  return [
    ...flags.template.map((source) => ({ name: 'template', kind: /** @type {const} */ ('html'), source })),
    ...(flags.edge ? loadEdgeCases().filter(({ exact }) => exact) : []),
    ...(flags.bare ? bareTemplates(files) : files),
  ];
}

/** @param {import('./official.js').Outcome} outcome */
function printOutcome(outcome) {
  if (outcome.status !== 'compiled') return console.log(outcome);
  console.log(Object.values(outcome.code).flat().join('\n'));
  for (const error of outcome.errors) console.log('error', JSON.stringify(error));
  for (const warning of outcome.warnings) console.log('warning', JSON.stringify(warning));
}

const cases = selectCases();
const sets = selectSets(flags.sets, flags.target);
if (flags.help || cases.length === 0) {
  console.log(usage);
  process.exitCode = flags.help ? 0 : 2;
} else if (flags.official) {
  for (const testCase of cases) {
    for (const set of sets) {
      console.log(`[${set.name}] ${testCase.name}`);
      printOutcome(compileOfficially(testCase, set));
    }
  }
} else {
  const mismatches = findMismatches(cases, sets);
  const unexplained = mismatches.filter(({ deviation }) => !deviation);
  if (unexplained.length > 0) console.log(`${describeMismatches(unexplained, Number(flags.show))}\n`);
  console.log(`${cases.length} templates under ${sets.length} option sets: ${summarise(mismatches)}`);
  process.exitCode = unexplained.length > 0 ? 1 : 0;
}
