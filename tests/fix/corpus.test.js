import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { projectRoot } from '../../tools/oracle/cases.js';
import { compileOfficially } from '../../tools/oracle/official.js';
import { selectSets } from '../../tools/oracle/option-sets.js';
import { readProject } from '../support/project-files.js';
import { project, runProgram } from '../support/run-vtc.js';

const corpus = join(projectRoot, 'corpus/real/');
const skip = !existsSync(corpus) && 'corpus/real is not fetched';

function failsOn(target, source) {
  const outcome = compileOfficially({ kind: 'vue', source }, selectSets(target)[0]);
  return (
    outcome.status === 'thrown' ||
    (outcome.status === 'compiled' && outcome.errors.length + outcome.cut.errors.length > 0)
  );
}

/** Applies the printed patch with Git. */
function fixCorpus(flags) {
  const before = readProject(corpus);
  const { folder, run } = project(before);
  const applied = runProgram('git', ['apply', '-'], { cwd: folder, input: run(['fix', ...flags, '.']).stdout });
  assert.equal(applied.status, 0, applied.stderr);
  assert.equal(run(['fix', ...flags, '.']).stdout, '', 'a second run changes nothing');
  const after = readProject(folder);
  const brokenOn = (target) =>
    Object.keys(before).filter(
      (name) => after[name] !== before[name] && failsOn(target, after[name]) && !failsOn(target, before[name]),
    );
  return { before, after, brokenOn };
}

test('safe fixes clear 90% of the real files that Vue 3 rejects, and break none', { skip }, (t) => {
  const { before, after, brokenOn } = fixCorpus([]);
  const failing = Object.keys(before).filter((name) => failsOn('v3', before[name]) && !failsOn('v2', before[name]));
  const left = failing.filter((name) => failsOn('v3', after[name]));
  t.diagnostic(`${failing.length - left.length} of ${failing.length} cleared; not: ${left.join(', ')}`);
  assert.deepEqual(brokenOn('v3'), []);
  assert.ok(left.length <= 0.1 * failing.length);
});

test('with --keep-vue2, even unsafe fixes break no real file on either version', { skip }, () => {
  const { brokenOn } = fixCorpus(['--unsafe', '--keep-vue2']);
  assert.deepEqual([...brokenOn('v2'), ...brokenOn('v3')], []);
});
