// Every rule's claim is shown on the real runtimes, with the example that `vtc rules` prints.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { auditProject, fixProject, isCertainProblem } from '../support/audit.js';
import { caseProject, caseScenario } from '../support/case-project.js';
import { observe } from '../support/observe.js';
import { project } from '../support/run-vtc.js';
import { defaultState, scenarios } from './example-scenarios.js';

/** An example is one template, or whole files that each follow a comment with their name. */
function projectOf(example, state) {
  const [template, ...parts] = example.split(/^<!-- ([\w/.-]+\.\w+) -->\n/m);
  if (parts.length === 0) return caseProject({ template, state });
  return Object.fromEntries(parts.flatMap((part, index) => (index % 2 === 0 ? [[part, parts[index + 1]]] : [])));
}

for (const { id, example } of project().records(['rules'])) {
  test(`the example of ${id} differs, and its rewrite and its fix do not`, async () => {
    const { state = defaultState(example.before), probe } = scenarios[id] ?? {};
    const scenario = caseScenario({ state, probe });
    const [before, after] = [projectOf(example.before, state), projectOf(example.after, state)];

    const onVue2 = await observe(before, 2, scenario);
    assert.notEqual(onVue2, 'throws');
    assert.notEqual(await observe(before, 3, scenario), onVue2, 'the versions differ');
    assert.equal(await observe(after, 3, scenario), onVue2, 'the rewrite does the same on Vue 3');

    const findings = auditProject(before).filter(({ rule }) => rule === id);
    assert.ok(findings.length > 0, 'the example draws the rule');
    const left = auditProject(after).filter((finding) => finding.rule === id && isCertainProblem(finding));
    assert.deepEqual(left, [], 'the rewrite does not');

    if (!findings.some(({ fix }) => fix)) return;
    const fixed = fixProject(before, '--unsafe');
    assert.equal(await observe(fixed, 3, scenario), onVue2, `the fix does the same on Vue 3: ${fixed['App.vue']}`);
  });
}

test('docs/rules.md is what `vtc rules --format markdown` prints', () => {
  const page = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8');
  assert.equal(page, project().run(['rules', '--format', 'markdown']).stdout);
});
