// Siblings of the recorded cases. The real runtimes decide what the audit and its fixes must do with each.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { auditProject, fixProject, isCertainProblem, isCommonplace } from '../support/audit.js';
import { caseProject, caseScenario } from '../support/case-project.js';
import { observe } from '../support/observe.js';
import { defaultState } from './example-scenarios.js';

const lines = readFileSync(new URL('variations.txt', import.meta.url), 'utf8').split('\n');

for (const line of lines.filter((each) => each.startsWith('<'))) {
  test(line, async () => {
    const [template, probe] = line.replaceAll('⏎', '\n').split(' ¦ ');
    const state = defaultState(template);
    const files = caseProject({ template, state });
    const on = (version, project) => observe(project, version, caseScenario({ state, probe }));
    const [onVue2, onVue3] = [await on(2, files), await on(3, files)];

    const findings = auditProject(files);
    if (onVue2 === onVue3)
      return assert.deepEqual(
        findings.filter(isCertainProblem).map(({ rule }) => rule),
        [],
      );
    const isOwn = (finding) => !isCommonplace(finding);
    assert.ok(findings.some(isOwn), `no finding for ${onVue2} against ${onVue3}`);

    if (!findings.some(({ fix }) => fix)) return;
    const fixed = fixProject(files, '--unsafe');
    if (auditProject(fixed).some((finding) => finding.severity !== 'info' && !finding.fix)) return;
    assert.equal(await on(3, fixed), onVue2, `${fixed['App.vue'].split('\n\n')[0]} does not do what Vue 2 did`);
  });
}
