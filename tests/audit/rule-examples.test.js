// Every rule's claim is shown on the real runtimes, with the example that `vtc rules` prints.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { startsWithNewVue } from '../../tools/apps/bundle.js';
import { runApplication } from '../../tools/apps/run.js';
import { withDefaultFiles } from '../support/app-cases.js';
import { auditProject, fixProject, isCertainProblem } from '../support/audit.js';
import { caseProject, caseScenario } from '../support/case-project.js';
import { manifestWith, withLibraryInstalled } from '../support/libraries.js';
import { observe } from '../support/observe.js';
import { project } from '../support/run-vtc.js';
import { defaultState, scenarios } from './example-scenarios.js';

/** An example is one template, or whole files that each follow a comment with their name. */
function projectOf(example, state, support) {
  const [template, ...parts] = example.split(/^<!-- ([\w/.-]+\.\w+) -->\n/m);
  if (parts.length === 0) return caseProject({ template, state });
  const files = Object.fromEntries(parts.flatMap((part, index) => (index % 2 === 0 ? [[part, parts[index + 1]]] : [])));
  return isApplication(files) ? withDefaultFiles({ ...support, ...files }) : files;
}

const isApplication = (files) => Object.keys(files).some((name) => name.startsWith('src/'));

/** A function from files and a version to what is seen, which starts with `throws` if they fail. */
function observerOf(after, { state, probe, standInEntry, library }) {
  if (!isApplication(after)) return (files, version) => observe(files, version, caseScenario({ state, probe }));
  // A rewrite that migrates the entry is about the entry, which then has to start by itself.
  standInEntry ??= startsWithNewVue(after);
  return async (files, version) => {
    const { seen, error } = await runApplication(
      library ? withLibraryInstalled(files, library, version) : files,
      version,
      { probe, standInEntry },
    );
    return error ? `throws: ${error}` : JSON.stringify(seen);
  };
}

for (const { id, example } of project().records(['rules'])) {
  test(`the example of ${id} differs, and its rewrite and its fix do not`, async () => {
    const { state = defaultState(example.before), probe, standInEntry, library, support, ...own } = scenarios[id] ?? {};
    const filesOf = (text, version) => ({
      ...projectOf(text, state, support?.(version)),
      ...(library && { 'package.json': manifestWith(library) }),
    });
    const [before, after] = [filesOf(example.before, 2), filesOf(example.after, 3)];
    const see = own.observe ?? observerOf(after, { state, probe, standInEntry, library });

    const onVue2 = await see(before, 2);
    assert.doesNotMatch(onVue2, /^throws/);
    assert.notEqual(await see(filesOf(example.before, 3), 3), onVue2, 'the versions differ');
    assert.equal(await see(after, 3), onVue2, 'the rewrite does the same on Vue 3');

    const findings = auditProject(before).filter(({ rule }) => rule === id);
    assert.ok(findings.length > 0, 'the example draws the rule');
    const left = auditProject(after).filter((finding) => finding.rule === id && isCertainProblem(finding));
    assert.deepEqual(left, [], 'the rewrite does not');

    if (!findings.some(({ fix }) => fix)) return;
    const fixed = fixProject(before, '--unsafe');
    assert.equal(await see(fixed, 3), onVue2, `the fix does the same on Vue 3: ${Object.values(fixed).join('\n')}`);
  });
}

test('docs/rules.md is what `vtc rules --format markdown` prints', () => {
  const page = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8');
  assert.equal(page, project().run(['rules', '--format', 'markdown']).stdout);
});
