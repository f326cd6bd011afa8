// What release 1.0.0 wrote, read and printed on app/ still works. Later releases may add to it, so neither app/ nor
// contract.json ever changes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { findingsOf } from '../support/audit.js';
import { readProject } from '../support/project-files.js';
import { binary, project, runProgram } from '../support/run-vtc.js';

const contract = JSON.parse(readFileSync(new URL('contract.json', import.meta.url), 'utf8'));
const files = readProject(fileURLToPath(new URL('app', import.meta.url)));
const { folder, run, records } = project(files);
const bench = (...args) => runProgram(`${binary}-bench`, args, { cwd: folder });

const placeOf = ({ file, start }) => `${file}:${start.line}:${start.column}`;
const audit = (...flags) => findingsOf(records(['audit', ...flags, 'src']));
const missingFrom = (found, wanted) => wanted.filter((item) => !found.includes(item));
const flagsIn = (help) => help.match(/(?<=^\s+)--[\w-]+/gm);

/** The path of every value, as contract.json spells it. An empty list counts as one value. */
function fieldsOf(value, path = '') {
  if (Array.isArray(value)) return [`${path}[]`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (value === null || typeof value !== 'object') return [path];
  return Object.entries(value).flatMap(([key, member]) => fieldsOf(member, `${path}.${key}`));
}

test('every rule id is listed, and is taken by --rule and vtc.yaml', () => {
  const listed = run(['rules']).stdout.split(/\s+/);
  assert.deepEqual(missingFrom(listed, contract.rules), []);
  assert.deepEqual(missingFrom(audit('--rule', contract.rules.join()).map(placeOf), contract.places), []);

  const allOff = project({ ...files, 'vtc.yaml': `rules: { ${contract.rules.map((id) => `${id}: off`).join(', ')} }` });
  assert.equal(allOff.run(['audit', '--fail-on', 'never', 'src']).status, 0);
  const left = findingsOf(allOff.records(['audit', 'src'])).map(placeOf);
  assert.deepEqual(missingFrom(left, contract.places), contract.places);
});

test('the findings are at their places', () => {
  assert.deepEqual(missingFrom(audit().map(placeOf), contract.places), []);
  assert.equal(run(['audit', 'src']).status, 1);
});

test('--rule removed-script-api selects what it covered', () => {
  const places = audit('--rule', 'removed-script-api').map(placeOf);
  assert.deepEqual(missingFrom(places, ['src/Order.vue:17:10', 'src/Order.vue:21:3']), []);
});

test('vtc.yaml applies', () => {
  const findings = audit('--all');
  assert.ok(findings.every(({ file, rule }) => file !== 'src/Old.vue' && rule !== 'transition-group-tag'));
  assert.equal(findings.find(({ rule }) => rule === 'key-code-modifier').severity, 'warning');
  const [v2, v3] = records(['compile', '-'], { input: '<p><x-a/>\n<b/></p>' });
  assert.equal(v2.render, `with(this){return _c('p',[_c('x-a'),_c('b')],1)}`);
  assert.doesNotMatch(v3.code, /resolveComponent/);
});

test('the suppression comment hides its line', () => {
  const onTheLine = (findings) => findings.filter((finding) => placeOf(finding).startsWith('src/Order.vue:19:'));
  assert.deepEqual(onTheLine(audit()), []);
  const bare = project({ ...files, 'src/Order.vue': files['src/Order.vue'].replace('vtc-disable-next-line', '') });
  assert.notDeepEqual(onTheLine(findingsOf(bare.records(['audit', 'src']))), []);
});

test('the baseline hides its findings', () => {
  const flags = ['--baseline', 'vtc-baseline.json'];
  assert.deepEqual(missingFrom(audit(...flags).map(placeOf), contract.places), contract.places);
  assert.match(run(['audit', ...flags, 'src']).stdout, /The baseline hides 8 known findings/);
});

const { bench: benchContract, ...commands } = contract.commands;

// Further runs, for the parts of a record that appear only on request.
const moreRuns = { fix: [['--keep-vue2', 'src'], ['src/Order.vue']], optimize: [['--all', 'src']] };

for (const [command, { flags, fields }] of Object.entries(commands)) {
  test(`vtc ${command} has its flags and fields`, () => {
    assert.deepEqual(missingFrom(flagsIn(run([command, '--help']).stdout), flags), []);
    const printed = [['src'], ...(moreRuns[command] ?? [])].flatMap((more) => records([command, ...more]));
    assert.deepEqual(missingFrom(fieldsOf(printed), fields), []);
  });
}

test('vtc-bench has its flags and fields, and compares with report.json', () => {
  assert.deepEqual(missingFrom(flagsIn(bench('--help').stdout), benchContract.flags), []);
  const { status, stdout, stderr } = bench('--corpus', 'src', '--compare', 'report.json', '--benchmark_min_time=0.001');
  assert.equal(status, 0, stderr);
  assert.match(stdout, /Compared with report\.json/);
  const report = JSON.parse(readFileSync(join(folder, 'reports/report.json'), 'utf8'));
  assert.deepEqual(missingFrom(fieldsOf(report), benchContract.fields), []);
});
