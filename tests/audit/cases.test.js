import assert from 'node:assert/strict';
import { test } from 'node:test';
import { auditProject, isCertainProblem, isCommonplace } from '../support/audit.js';
import { caseProject, differences, same } from '../support/case-project.js';

const ABOUT_COMMONPLACES = ['boolean-attribute-text', 'comment-kept-in-dom', 'fragment-anchor-text-nodes'];

const identity = ({ rule, certainty }) => `${rule} ${certainty}`;

for (const testCase of differences) {
  test(`${testCase.id} draws a finding, and its near miss does not`, () => {
    const onClean = auditProject(caseProject(testCase, 'clean'));
    assert.deepEqual(onClean.filter(isCertainProblem), []);

    const known = new Set(onClean.map(identity));
    const own = auditProject(caseProject(testCase)).filter(
      (finding) => !known.has(identity(finding)) && isCommonplace(finding) === ABOUT_COMMONPLACES.includes(testCase.id),
    );
    assert.ok(own.length > 0, 'there is a finding that the near miss lacks');
    assert.ok(!own.some(({ rule }) => rule === 'compile-error'), 'a rule explains it');
    if (testCase.class.endsWith('-error')) assert.ok(own.some(({ severity }) => severity === 'error'));
  });
}

for (const testCase of same) {
  test(`${testCase.id} draws no error or warning`, () => {
    assert.deepEqual(
      auditProject(caseProject(testCase)).filter(({ severity }) => severity !== 'info'),
      [],
    );
  });
}
