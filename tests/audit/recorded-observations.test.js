// The other audit tests trust the harness, so it has to reproduce what the cases recorded.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { caseProject, caseScenario, differences, same } from '../support/case-project.js';
import { observe } from '../support/observe.js';

for (const testCase of differences) {
  test(`the runtimes differ as recorded: ${testCase.id}`, async () => {
    const [files, scenario] = [caseProject(testCase), caseScenario(testCase)];
    assert.equal(await observe(files, 2, scenario), testCase.vue2);
    assert.equal(await observe(files, 3, scenario), testCase.vue3);
    if (testCase.fixed) assert.equal(await observe(caseProject(testCase, 'fixed'), 3, scenario), testCase.vue2);
  });
}

for (const testCase of same) {
  test(`the runtimes agree: ${testCase.id}`, async () => {
    const [files, scenario] = [caseProject(testCase), caseScenario(testCase)];
    const onVue2 = await observe(files, 2, scenario);
    assert.notEqual(onVue2, 'throws');
    assert.equal(await observe(files, 3, scenario), onVue2);
  });
}
