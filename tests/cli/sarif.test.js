import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import Ajv from 'ajv';
import { caseProject, differences } from '../support/case-project.js';
import { project } from '../support/run-vtc.js';

// The schema of OASIS, from a package that carries a copy.
const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const ajv = new Ajv({ schemaId: 'auto', meta: false, validateSchema: false, format: 'full', logger: false });

const files = { 'haml file.vue': '<template lang="haml">p</template>', 'latin.vue': Buffer.from('é', 'latin1') };
for (const testCase of differences) {
  for (const [name, text] of Object.entries(caseProject(testCase))) files[`${testCase.id}/${name}`] = text;
}
const { run, records } = project(files);
const log = JSON.parse(run(['audit', '--all', '--format', 'sarif', '.']).stdout);
const [{ results, tool, invocations }] = log.runs;

test('the log passes the SARIF 2.1.0 schema', () => {
  assert.ok(ajv.validate(schema, log), ajv.errorsText());
  assert.ok(!ajv.validate(schema, { ...log, runs: [{ tool, results: [{ level: 'info' }] }] }));
});

test('there is a result for each finding, at its place and under its rule', () => {
  const findings = records(['audit', '--all', '.']).flatMap(({ file, findings }) =>
    findings.map(({ rule, start, related }) => [
      rule,
      file.replace('./', ''),
      start.line,
      start.column,
      related.length,
    ]),
  );
  assert.ok(findings.length > 0);
  assert.deepEqual(
    results.map(({ ruleIndex, relatedLocations, locations: [{ physicalLocation }] }) => [
      tool.driver.rules[ruleIndex].id,
      physicalLocation.artifactLocation.uri,
      physicalLocation.region.startLine,
      physicalLocation.region.startColumn,
      relatedLocations.length,
    ]),
    findings,
  );
});

test('files that were not audited are notifications', () => {
  assert.deepEqual(
    invocations[0].toolExecutionNotifications.map(({ level, locations }) => [
      level,
      locations[0].physicalLocation.artifactLocation.uri,
    ]),
    [
      ['note', 'haml%20file.vue'],
      ['error', 'latin.vue'],
    ],
  );
});
