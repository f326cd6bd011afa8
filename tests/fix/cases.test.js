// Each recorded difference is written out as a project, fixed, and mounted on the real runtimes.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { test } from 'node:test';
import { caseProject, caseScenario, differences, same } from '../support/case-project.js';
import { observe } from '../support/observe.js';
import { readProject } from '../support/project-files.js';
import { project } from '../support/run-vtc.js';

/** The cases that `vtc fix --write` with these flags edits. */
function editedCases(cases, flags) {
  return cases.flatMap((testCase) => {
    const original = caseProject(testCase);
    const { folder, records } = project(original);
    const fix = () => records(['fix', '--write', ...flags, '.']);
    const hasFindingsLeft = fix().some(({ findings }) => findings.length > 0);
    const files = readProject(folder);
    if (isDeepStrictEqual(files, original)) return [];
    fix();
    assert.deepEqual(readProject(folder), files, `${testCase.id}: a second run changes nothing`);
    return {
      testCase,
      original,
      files,
      hasFindingsLeft,
      on: (version) => observe(files, version, caseScenario(testCase)),
    };
  });
}

// This case's probe looks at the element's classes, and cannot see the stylesheet.
const isFixedInStylesheet = ({ id }, files) =>
  id === 'transition-enter-css-class' && /<style>.*\.pop-enter-from\b/s.test(files['App.vue']);

// The README gives the number of the others.
const notRestored = [
  'boolean-attribute-text',
  'bound-value-sets-attribute',
  'comment-kept-in-dom',
  'dollar-children',
  'dollar-events-api',
  'fragment-anchor-text-nodes',
  'handler-async-arrow-now-runs',
  'inline-template',
  'key-custom-alias',
  'listener-catches-native-event',
  'native-modifier-on-declared-event',
  'once-with-guard-modifier',
  'scoped-slot-in-dollar-slots',
  'transition-as-root',
  'transition-enter-css-class',
];

test('with --unsafe, all but the listed cases show on Vue 3 what they showed on Vue 2, and none goes wrong unseen', async () => {
  const restored = new Set();
  const wrong = [];
  for (const { testCase, files, hasFindingsLeft, on } of editedCases(differences, ['--unsafe'])) {
    if ((await on(3)) === testCase.vue2) restored.add(testCase.id);
    else if (!hasFindingsLeft && !isFixedInStylesheet(testCase, files)) wrong.push(testCase.id);
  }
  const left = differences.map(({ id }) => id).filter((id) => !restored.has(id));
  assert.deepEqual(wrong, []);
  assert.deepEqual(left.toSorted(), notRestored);
});

test('with --keep-vue2, Vue 2 still shows what it showed', async () => {
  const edited = editedCases(differences, ['--unsafe', '--keep-vue2']);
  const changed = [];
  for (const { testCase, on } of edited) {
    if ((await on(2)) !== testCase.vue2) changed.push(testCase.id);
  }
  assert.ok(edited.length >= 30);
  assert.deepEqual(changed, []);
});

test('what behaves alike gets no safe fix, and an unsafe one keeps it alike', async () => {
  assert.deepEqual(editedCases(same, []), []);
  for (const { testCase, original, on } of editedCases(same, ['--unsafe'])) {
    assert.equal(await on(3), await observe(original, 2, caseScenario(testCase)), testCase.id);
  }
});
