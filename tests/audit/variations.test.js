// Siblings of the recorded cases. The real runtimes decide what the audit and its fixes must do with each.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { auditProject, fixProject, isCertainProblem, isCommonplace } from '../support/audit.js';
import { caseProject, caseScenario } from '../support/case-project.js';
import { observe } from '../support/observe.js';
import { defaultState } from './example-scenarios.js';

const lines = readFileSync(new URL('variations.txt', import.meta.url), 'utf8').split('\n');

const isOwn = (finding) => !isCommonplace(finding);

/** Checks that the audit and the fixer are right about a template, and gives the outcome that they reach. */
async function outcomeOf(template, probe) {
  const state = defaultState(template);
  const files = caseProject({ template, state });
  const on = (version, project) => observe(project, version, caseScenario({ state, probe }));
  const [onVue2, onVue3] = [await on(2, files), await on(3, files)];

  const findings = auditProject(files);
  if (onVue2 === onVue3) {
    assert.deepEqual(findings.filter(isCertainProblem), []);
    return 'alike';
  }
  assert.ok(findings.some(isOwn), `no finding for ${onVue2} against ${onVue3}`);

  const fixed = fixProject(files, '--unsafe');
  if ((await on(3, fixed)) === onVue2) return 'fixed';
  const left = auditProject(fixed).filter((finding) => isOwn(finding) && !finding.fix);
  assert.notDeepEqual(left, [], `${fixed['App.vue'].split('\n\n')[0]} does not do what Vue 2 did`);
  const wasEdited = !isDeepStrictEqual(fixed, files);
  assert.ok(!wasEdited || left.some(({ severity }) => severity !== 'info'), 'a fix hides what still differs');
  return 'reported';
}

for (const line of lines.filter((each) => each !== '' && !each.startsWith('#'))) {
  test(line, async () => {
    const [, outcome, source] = /^(alike|fixed|reported) +(.+)$/.exec(line) ?? assert.fail('the line has no outcome');
    assert.equal(await outcomeOf(...source.replaceAll('⏎', '\n').split(' ¦ ')), outcome);
  });
}
