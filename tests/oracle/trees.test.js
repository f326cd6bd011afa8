import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { generateCase } from '../../tools/generator/generate.js';
import { loadCaseLists, loadCorpus, loadEdgeCases, projectRoot } from '../../tools/oracle/cases.js';
import { treeSets } from '../../tools/oracle/option-sets.js';
import { vue2Fields, vue3Fields } from '../../tools/oracle/trees.js';
import { assertConforms } from './assert-conforms.js';

test('the trees of every fifth corpus file equal the official ones', (t) => {
  const sample = loadCorpus().filter((_, index) => index % 5 === 0);
  assertConforms(t, sample, treeSets);
});

test('so do those of odd, invalid and generated templates', (t) => {
  const cases = [
    ...loadEdgeCases().filter(({ exact }) => exact),
    ...loadCaseLists('tests/oracle/templates'),
    ...loadCaseLists('tests/oracle/regressions'),
    ...Array.from({ length: 600 }, (_, seed) => generateCase(seed)),
  ];
  assertConforms(t, cases, treeSets, { allowDeviations: true });
});

test('docs/ast.md names every field that is compared', () => {
  const page = readFileSync(join(projectRoot, 'docs/ast.md'), 'utf8');
  const undocumented = [...vue2Fields, ...Object.values(vue3Fields).flat()].filter(
    (field) => !page.includes(`\`${field}\``),
  );
  assert.deepEqual(undocumented, []);
});
