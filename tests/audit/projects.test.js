// The projects of tests/cases/projects.json, whose README says what each field asks.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { findingsOf } from '../support/audit.js';
import { project } from '../support/run-vtc.js';

const cases = JSON.parse(readFileSync(new URL('../cases/projects.json', import.meta.url), 'utf8'));

const findings = ({ records }) => findingsOf(records(['audit', '--all', '.']));

function output({ folder, run }, { cwd = '.', args = ['audit', '.'] } = {}) {
  const { stdout, stderr } = run(args, { cwd: join(folder, cwd) });
  return stdout + stderr;
}

function afterFix({ folder, run }, file) {
  run(['fix', '--write', '.']);
  return readFileSync(join(folder, file), 'utf8');
}

const checks = {
  findingIn(place, wanted) {
    const files = findings(place).map(({ file }) => file);
    for (const file of wanted) assert.ok(files.includes(file), `no finding in ${file}`);
  },
  resolves(place, [caller, callee]) {
    const linked = findings(place).filter(
      ({ certainty, related = [] }) => certainty === 'certain' && related.some(({ file }) => join(file) === caller),
    );
    assert.deepEqual([...new Set(linked.map(({ file }) => file))], [callee]);
  },
  said: (place, text, { run }) => assert.ok(output(place, run).includes(text), output(place, run)),
  notSaid: (place, text, { run }) => assert.ok(!output(place, run).includes(text), output(place, run)),
  unchanged(place, names, { files }) {
    for (const name of names) assert.equal(afterFix(place, name), files[name]);
  },
  never: (place, { file, text }) => assert.ok(!afterFix(place, file).includes(text), `${file} has ${text}`),
};

for (const { id, why, files, encoding = 'utf8', run, ...expected } of cases) {
  test(`${id}: ${why}`, () => {
    const bytes = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text, encoding)]));
    assert.notDeepEqual(expected, {});
    for (const [field, value] of Object.entries(expected)) checks[field](project(bytes), value, { files, run });
  });
}
